# yaml-language-server: $schema=../schemas/scenario.json
# The examples of the text. Only Heracles's charge has printed dice.
format: 1
system: muthos
map: shrine.tmx
libraries: library/muthos.yaml

title: Muthos
summary:
  en: Who fits into a melee, how the Hydra shares her dice, and Heracles against five.
  fr: Qui tient dans une mêlée, comment l’Hydre répartit ses dés, et Héraclès seul contre cinq.
briefing: {en: Drive the sown men from the shrine., fr: Chassez les Spartes du sanctuaire.}
minutes: 7
round_limit: 12
winner_at_limit: rivals

sides:
  yours:
    name: {en: Your host, fr: Votre armée}
    figures:
      - {profile: heracles, at: [2, 5]}
      - {profile: warriors, at: [2, 3], count: 3}
  rivals:
    name: {en: The rivals, fr: Les rivaux}
    seat: bot
    figures: {profile: spartoi, at: [12, 4], count: 3}

lesson:
  - board: {yours: {profile: warriors, at: [4, 4]}, rivals: {profile: dragon, at: [8, 4]}}
    dice: [[1]]
    text:
      en: A figure has room for opponents whose Resistance adds up to twice its own. The dragon has 4, and each warrior has 2.
      fr: Une figurine fait face à des adversaires dont les Résistances totalisent le double de la sienne. Le dragon a 4, chaque guerrier 2.
    show: dragon
    panel: card
  - text:
      en: A group has two actions. Spend the first on a charge, and see how many warriors fit.
      fr: Un groupe a deux actions. Consacrez la première à une charge, et voyez combien de guerriers trouvent une place.
    tool: charge
    click: dragon
  - text:
      en: Four warriors fill the dragon’s 8. The fifth stands behind them, in support.
      fr: Quatre guerriers remplissent les 8 places du dragon. Le cinquième reste derrière eux, en soutien.
    show: dragon

  - board:
      yours: [{profile: heracles, at: [6, 4]}, {profile: jason, at: [6, 5]}, {profile: warriors, count: 2, at: [9, 4], others_at: [10, 4]}]
      rivals: {profile: dragon, at: [7, 4]}
    dice: [[1]]
    text:
      en: Heroes take more room. These two have Resistance 3 each, which leaves the dragon room for a single warrior.
      fr: "Les héros prennent plus de place. Ces deux-là ont chacun 3 en Résistance : le dragon n’a plus de place que pour un guerrier."
    show: [heracles, jason, warriors]

  - board:
      yours: {profile: hydra, at: [5, 3]}
      rivals: [{profile: heracles, at: [4, 3]}, {profile: hylas, at: [4, 5]}, {profile: warriors, count: 2, at: [8, 3], others_at: [8, 4]}]
    dice: [[1]]
    text:
      en: Now you are the Hydra, with six attack dice and four opponents. Dice are shared out evenly, so each gets one.
      fr: "Vous voici l’Hydre, avec six dés d’attaque et quatre adversaires. Les dés se répartissent également : un pour chacun."
    show: hydra
  - text: {en: Two dice are left over. Strike., fr: Il reste deux dés. Frappez.}
    press: strike
  - text:
      en: You choose who gets each spare die. Give the first to Heracles.
      fr: Vous choisissez qui reçoit chaque dé restant. Donnez le premier à Héraclès.
    click: heracles
  - text:
      en: The second must go to somebody else. Give it to Hylas.
      fr: Le second doit aller à quelqu’un d’autre. Donnez-le à Hylas.
    click: hylas
    dice: [[5, 2], [4], [1, 3], [2, 3], [3, 2], [1, 3], [2, 1]]
  - text:
      en: Two dice went to each hero, and one to each warrior. They all struck back, but nobody was wounded, so nobody gives ground.
      fr: Deux dés pour chaque héros, un pour chaque guerrier. Tous ont riposté, mais sans aucune blessure, personne ne recule.
    panel: log

  - board:
      yours: {profile: heracles, at: [2, 4]}
      rivals: {profile: warriors, at: [6, 4], others_at: [[6, 3], [6, 5], [7, 4], [7, 3]]}
    dice: [[1]]
    text:
      en: Last, a whole melee. Heracles has Attack 2 and Resistance 3, so he has room for three of these five warriors.
      fr: "Pour finir, une mêlée entière. Héraclès a 2 en Attaque et 3 en Résistance : il fait face à trois de ces cinq guerriers."
    show: heracles
  - text: {en: Charge them., fr: Chargez-les.}
    tool: charge
    click: warriors
  - text:
      en: Three are in contact, and two support. Every die hits on 4 or more, and both sides strike before anyone falls. Strike.
      fr: Trois sont au contact, deux en soutien. Un dé touche sur 4 ou plus, et les deux camps frappent avant toute perte. Frappez.
    press: strike
    dice: [[4, 6], [3, 2, 3], [3, 6, 1, 2], [6], [3], [2, 6]]
  - text:
      en: His 4 and 6 were two hits. Their armour rolled a die a hit and one more, but 3, 2 and 3 saved nothing. A warrior fell.
      fr: Ses 4 et 6 ont fait deux touches. Leur armure lance un dé par touche, plus un, mais 3, 2 et 3 ne sauvent rien. Un guerrier est tombé.
    panel: log
  - text:
      en: They rolled three dice, and one for support. Of 3, 6, 1 and 2, one hit. Heracles is invulnerable, and his 6 cancelled it.
      fr: "Ils ont lancé trois dés, plus un de soutien : 3, 6, 1 et 2, soit une touche. Héraclès est invulnérable, et son 6 l’a annulée."
    show: heracles
  - text:
      en: The losers needed 4 for their bravery, and rolled 3. Being four against one would have added 1, but his Might cancels that.
      fr: Les vaincus devaient faire 4 en Bravoure, et ont fait 3. À quatre contre un, ils auraient eu +1, mais sa Puissance l’annule.
    panel: log
  - text:
      en: So they were pushed back, and he had a free strike of two dice. With 2 and 6, it wounded one more warrior.
      fr: Ils ont donc été repoussés, et il a eu une frappe gratuite de deux dés. Avec 2 et 6, elle a blessé un autre guerrier.
    panel: log

  - board: {}
    text:
      en: Tokens drawn from a bag say which side acts next. The dice are now free. Drive the sown men from the shrine.
      fr: Des pions tirés d’un sac désignent le camp qui joue. Les dés sont désormais libres. Chassez les Spartes du sanctuaire.
    panel: track
