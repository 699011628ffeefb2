# yaml-language-server: $schema=../schemas/duel.json
# Muthos: three warriors have room to fight Heracles, and the other two support them.
# Try it with --faces "4 6  3 2 3  3 6 1 2  6  3  2 6".
system: muthos
attacker:
  name: {en: Heracles, fr: Héraclès}
  icon: lion
  attack: 2
  bravery: 3
  resistance: 3
  traits: [invulnerable, might]
defender:
  name: {en: Greek warriors, fr: Guerriers grecs}
  icon: spartan-helmet
  count: 5
  attack: 1
  bravery: 4
  resistance: 2
  armour: medium
