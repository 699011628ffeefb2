# yaml-language-server: $schema=../schemas/duel.json
# Two officers, who each have more than one way to attack.
system: hell_dorado

attacker:
  name: {en: Captain Ysabeau, fr: Capitaine Ysabeau}
  role: {en: Leads from the front, fr: Commande en première ligne}
  icon: knight-banner
  life: 14
  move: 4
  combat: 5
  shooting: 3
  defence: 4
  protection: 2
  command: 3
  keywords: [living]
  weapons:
    - power: [3, 4, 6, 8, 10]
      name: {en: Sidesword, fr: Épée de côté}
      damage_types: [slashing, piercing]
    - power: [4, 5, 7, 8, 10]
      category: shot
      name: {en: Wheellock pistol, fr: Pistolet à rouet}
      damage_types: [piercing]
      range: 3
      range_limit: 3
      abilities: {reload: true}
  orders:
    - {name: {en: On your feet, fr: Debout}, cost: 1, range: 6, rallies: true}

defender:
  name: {en: Almoner, fr: Aumônier}
  role: {en: Prays and stitches, fr: Prie et recoud}
  icon: plague-doctor-profile
  life: 10
  move: 4
  combat: 3
  defence: 3
  protection: 1
  command: 2
  keywords: [living]
  abilities: {resists: {mystic: 2}}
  weapons:
    - power: [1, {damage: 2, state: stunned, turns: 1}, 4, 5, 7]
      name: {en: Censer, fr: Encensoir}
      damage_types: [blunt]
      abilities: {bane: {demon: 2}}
  orders:
    - {name: {en: Stitch up, fr: Recoudre}, cost: 2, range: 2, heals: 4}
    - name: {en: Anathema, fr: Anathème}
      cost: 2
      range: 6
      direct: {damage: 2, precision: 5, damage_type: mystic}
