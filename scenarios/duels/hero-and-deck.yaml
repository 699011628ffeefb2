# yaml-language-server: $schema=../schemas/duel.json
# Monster cards: in the calculator, each card that changes the hero's dice is a row of the table.
system: monster_cards

attacker:
  name: Brannoc
  role: {en: Guardian, fr: Gardien}
  icon: dwarf-helmet
  life: 7
  speed: 4
  attack: 3
  defence: 3
  deck:
    - name: {en: Shield Bash, fr: Coup d’écu}
      icon: shield-bash
      copies: 3
      strike: {push: 2}
    - {name: {en: Challenge, fr: Défi}, icon: shouting, copies: 2, guard: 1, taunt: 6}
    - name: {en: Bulwark, fr: Rempart}
      icon: surrounded-shield
      copies: 2
      shield: {dice: 2, range: 2}
      quick: true
    - name: {en: Cleave, fr: Moulinet}
      icon: sword-spin
      copies: 2
      strike: {dice: 1, sweep: true}
    - name: {en: Heavy Blow, fr: Coup massif}
      icon: hammer-drop
      copies: 2
      strike: {dice: 2}
    - name: {en: Shockwave, fr: Onde de choc}
      icon: quake-stomp
      strike: {dice: -1, push: 2, sweep: true}
      guard: 1

defender:
  name: {en: Barrow guard, fr: Garde du tertre}
  role: {en: Armoured and brutal, fr: Cuirassé et brutal}
  icon: skull-shield
  life: 5
  speed: 4
  attack: 7
  defence: 3
