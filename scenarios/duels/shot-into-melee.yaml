# yaml-language-server: $schema=../schemas/duel.json
# The target engages two of the shooter's friends: more odd dice than even, and one of them is hit instead.
system: hell_dorado
attack: shot
attacker:
  name: {en: Scout, fr: Éclaireuse}
  icon: crossbow
  life: 8
  shooting: 3
  weapons:
    - {category: shot, damage_types: [piercing], range: 5, range_limit: 3, power: [2, 4, 5, 7, 8]}
defender: {name: {en: Slag Hound, fr: Molosse de scorie}, icon: hound, life: 10, defence: 4}
situation: {distance: 5, engaged_defences: [3, 5]}
