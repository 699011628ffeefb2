# yaml-language-server: $schema=../schemas/duel.json
# Muthos, with two house rules: six Spartoi fit round Jason, and each pair of the others adds a die.
system: muthos
options: {contact: headcount, support: per_pair}
attacker:
  name: {en: Spartoi, fr: Spartes}
  icon: skeleton
  count: 10
  attack: 1
  bravery: 2
  resistance: 1
  armour: light
defender: {name: Jason, icon: spartan-helmet, attack: 3, bravery: 2, resistance: 3, armour: medium}
