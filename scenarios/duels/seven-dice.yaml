# yaml-language-server: $schema=../schemas/duel.json
# Five dice and two rerolls, against a riposte. Try: tocsin resolve seven-dice --faces "3 4 2 6 4 1 5 2 3 3"
system: hell_dorado
attack: melee
attacker:
  name: {en: Debtor, fr: Débiteur}
  icon: flail
  life: 12
  combat: 4
  defence: 3
  protection: 1
  weapons:
    - {damage_types: [slashing], power: [3, 4, 6, 8, 10]}
defender:
  name: {en: Halberdier, fr: Hallebardier}
  icon: pikeman
  life: 11
  combat: 4
  defence: 3
  protection: 2
  weapons:
    - {damage_types: [piercing], power: [3, 4, {damage: 5, state: knocked_down}, 8, 10]}
situation: {bonus_dice: 1, supporters: 2}
