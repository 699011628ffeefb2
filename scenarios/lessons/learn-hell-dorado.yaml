# yaml-language-server: $schema=../schemas/scenario.json
# The four examples of the text. The numbers that it leaves out are ours.
format: 1
system: hell_dorado
map: lava-road.tmx
libraries: library/hell-dorado.yaml

title: Hell Dorado
summary:
  en: Power tables, rerolls, blows that land together, and why not to shoot into a melee.
  fr: Tables de puissance, relances, coups simultanés, et le danger de tirer dans une mêlée.
briefing: {en: Leave no enemy standing on the lava road., fr: Ne laissez aucun ennemi debout sur la route de lave.}
minutes: 8
round_limit: 12

profiles:
  succubus:
    name: {en: Succubus, fr: Succube}
    icon: devil-mask
    life: 10
    move: 5
    combat: 4
    defence: 4
    command: 1
    weapons:
      name: {en: Whips, fr: Fouets}
      power: [3, {damage: 4, state: pain, turns: 2}, 6, 8, {damage: 6, state: knocked_down, turns: 1}]
  damned:
    name: {en: Damned of Wrath, fr: Damné de la colère}
    icon: horned-skull
    life: 12
    move: 4
    combat: 4
    defence: 3
    command: 2
    weapons: {name: {en: Cleaver, fr: Couperet}, power: [2, 4, 6, 8, 10]}
  missionary:
    name: {en: Missionary, fr: Missionnaire}
    icon: monk-face
    life: 8
    move: 4
    combat: 3
    defence: 3
    protection: 1
    weapons: {name: {en: Staff, fr: Bâton}, power: [0, {damage: 0, state: stunned, turns: 1}, 4, 5, 6]}
  hunter:
    name: {en: Berber hunter, fr: Chasseur berbère}
    icon: musket
    life: 8
    move: 4
    shooting: 2
    defence: 3
    weapons: {name: {en: Musket, fr: Mousquet}, category: shot, range: 6, power: [2, 4, 6, 8, 10]}
  swordsman:
    name: {en: Swordsman, fr: Spadassin}
    icon: visored-helm
    life: 12
    move: 4
    combat: 2
    defence: 4
    weapons: &rapier {name: {en: Rapier, fr: Rapière}, power: [2, 3, 5, 6, 8]}
  pikeman:
    name: {en: Pikeman, fr: Piquier}
    icon: pikeman
    life: 12
    move: 4
    combat: 2
    defence: 3
    weapons: {name: {en: Pike, fr: Pique}, power: [2, 3, 5, 6, 8]}
  duellist: {name: {en: Duellist, fr: Duelliste}, icon: cloak-dagger, life: 10, move: 5, combat: 3, defence: 5, weapons: *rapier}

sides:
  yours:
    name: {en: Your company, fr: Votre compagnie}
    figures:
      - {profile: succubus, at: [3, 4]}
      - {profile: damned, at: [3, 5]}
      - {profile: hunter, at: [2, 3]}
  rivals:
    name: {en: The rivals, fr: Les rivaux}
    seat: bot
    figures:
      - {profile: swordsman, at: [11, 4]}
      - {profile: missionary, at: [12, 5]}

lesson:
  - board: {yours: {profile: succubus, at: [6, 4]}, rivals: {profile: swordsman, at: [7, 4]}}
    text:
      en: Your succubus rolls one die for each point of Combat. A die hits if it reaches the enemy’s Defence, here 4. Attack.
      fr: Votre succube lance un dé par point de Combat. Un dé touche s’il atteint la Défense adverse, ici 4. Attaquez.
    click: swordsman
    dice: [[4, 2, 6, 5], [1, 3]]
  - text:
      en: Three hits, which her whips turn into 6 damage. But she may use fewer. Take the row for two, which is 4 damage and Pain 2.
      fr: "Trois touches, soit 6 dégâts avec ses fouets. Mais elle peut en retenir moins. Prenez la ligne de deux touches : 4 dégâts et Douleur 2."
    press: "Row:2"
  - text:
      en: He loses 4 life, and is in pain for two turns. A lower row is often worth taking for its state.
      fr: Il perd 4 points de vie et souffre pendant deux tours. Une ligne plus basse vaut souvent la peine, pour son état.
    show: swordsman

  - board:
      yours: [{profile: damned, at: [6, 4]}, {profile: duellist, at: [7, 5]}]
      rivals: {profile: pikeman, at: [7, 4]}
    text:
      en: This damned has Combat 4, and one more die because an ally engages the same enemy. Attack the pikeman.
      fr: Ce damné a 4 en Combat, et un dé de plus parce qu’un allié engage le même ennemi. Attaquez le piquier.
    show: damned
    figure: damned
    click: pikeman
  - text:
      en: An order adds two more, for seven dice. Only five are ever rolled, and the other two become rerolls. Give the order.
      fr: "Un ordre en ajoute deux, soit sept dés. On n’en lance jamais que cinq : les deux autres deviennent des relances. Donnez l’ordre."
    press: "Vae:2:None"
    dice: [[3, 4, 2, 6, 4]]
  - text:
      en: 3, 4, 2, 6 and 4, against Defence 3. Only the 2 misses. Reroll it.
      fr: 3, 4, 2, 6 et 4, contre une Défense de 3. Seul le 2 échoue. Relancez-le.
    panel: dice
    press: "Reroll:2"
    dice: [[1], [2, 1]]
  - text:
      en: A 1. No die is rerolled twice, so his second reroll is lost. He ends with four hits.
      fr: "Un 1. Aucun dé ne se relance deux fois : sa seconde relance est perdue. Il en reste à quatre touches."
    panel: dice

  - board:
      yours: [{profile: missionary, at: [6, 4]}, {profile: hunter, at: [2, 5]}]
      rivals: [{profile: damned, at: [7, 4]}, {profile: pikeman, at: [7, 5]}]
    text:
      en: Now a damned attacks your missionary. In a melee both fighters roll, so he will strike back. Watch.
      fr: "Cette fois, un damné attaque votre missionnaire. Au contact, les deux combattants lancent leurs dés : il va riposter. Regardez."
    show: [damned, missionary]
    figure: damned
    click: missionary
    dice: [[3, 4, 5, 6, 6], [3, 4, 5]]
  - text:
      en: Five hits are coming, for 10 damage. Your own three would deal 4. Use only two, which deal nothing but stun.
      fr: "Cinq touches arrivent, pour 10 dégâts. Vos trois touches en feraient 4. N’en gardez que deux : aucun dégât, mais l’ennemi est sonné."
    press: "Row:2"
  - text:
      en: The missionary dies in spite of his Protection. Both blows land at the same moment, so the damned is Stunned 1 all the same.
      fr: "Le missionnaire meurt malgré sa Protection. Les deux coups portent au même instant : le damné est donc tout de même Sonné 1."
    show: damned

  - board:
      yours: [{profile: hunter, at: [4, 4]}, {profile: pikeman, at: [8, 5]}, {profile: duellist, at: [9, 4]}]
      rivals: {profile: swordsman, at: [8, 4]}
    text:
      en: The swordsman, with Defence 4, engages two of yours, with 3 and 5. A shot into a melee needs the highest of them, 5. Shoot.
      fr: Le spadassin, de Défense 4, engage deux des vôtres, de Défense 3 et 5. Un tir dans la mêlée doit atteindre la plus haute, 5. Tirez.
    show: hunter
    figure: hunter
    click: swordsman
    dice: [[5, 6, 3], [1]]
  - text:
      en: 5, 6 and 3 make two hits. But there are more odd dice than even ones, so the shot strays, at random, onto one of your own.
      fr: "5, 6 et 3 font deux touches. Mais les dés impairs sont les plus nombreux : le tir s’égare et frappe l’un des vôtres, au hasard."
    show: [pikeman, duellist]
    panel: dice

  - board: {}
    text:
      en: The sides take turns, one fighter at a time. The dice are now free. Leave no rival standing.
      fr: Les camps jouent à tour de rôle, un combattant à la fois. Les dés sont désormais libres. Ne laissez aucun rival debout.
    panel: goals
