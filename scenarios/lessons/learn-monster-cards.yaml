# yaml-language-server: $schema=../schemas/scenario.json
# The two examples of the text, one in each room. It prints no dice: the rolls are ours.
format: 1
system: monster_cards
map: charnel-house.tmx
libraries: library/monster-cards.yaml

title: {en: Monster Cards, fr: Cartes de monstres}
summary:
  en: A card tells each monster whom to hunt. Learn to read a skeleton’s mind, and an archer’s.
  fr: Une carte dit à chaque monstre qui traquer. Apprenez à prévoir un squelette, puis un archer.
briefing: {en: Lay the dead to rest., fr: Rendez les morts au repos.}
minutes: 6
round_limit: 12
winner_at_limit: dead

monster_deck:
  - {target: lowest_life}
  - {target: lowest_defence}
  - {target: nearest}
  - {target: farthest}

profiles:
  pupil_guardian:
    name: {en: Guardian, fr: Gardien}
    icon: dwarf-helmet
    <<: &hero {speed: 4, attack: 3, deck: {name: {en: Heavy Blow, fr: Coup massif}, icon: hammer-drop, copies: 2, strike: {dice: 2}}}
    life: 6
    defence: 3
  pupil_rogue: {<<: *hero, name: {en: Rogue, fr: Roublarde}, icon: cloak-dagger, life: 3, defence: 2}
  pupil_engineer: {<<: *hero, name: {en: Engineer, fr: Ingénieuse}, icon: steampunk-goggles, life: 2, defence: 1}
  skeleton: {name: {en: Skeleton, fr: Squelette}, icon: dread-skull, life: 5, speed: 4, attack: 4, defence: 1}
  archer: {name: {en: Bone archer, fr: Archer d’os}, icon: bowman, life: 4, speed: 3, attack: 4, defence: 1, range: 5}

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    figures:
      - {profile: guardian, at: [7, 7]}
      - {profile: rogue, at: [7, 6]}
      - {profile: engineer, at: [8, 8]}
  dead:
    name: {en: The dead, fr: Les morts}
    seat: scripted
    figures:
      - {profile: skeleton, at: [2, 7]}
      - {profile: archer, at: [1, 5]}

lesson:
  - board:
      heroes:
        - {profile: pupil_rogue, id: rogue, at: [5, 1]}
        - {profile: pupil_guardian, id: guardian, at: [4, 3]}
        - {profile: pupil_engineer, id: engineer, at: [7, 3]}
      dead: {profile: skeleton, at: [1, 1]}
    text:
      en: After your turn, each monster draws a card that names its prey. This skeleton will draw Finish Off, which seeks the lowest life.
      fr: Après votre tour, chaque monstre tire une carte qui désigne sa proie. Ce squelette va tirer Coup de grâce, qui vise la vie la plus basse.
    show: skeleton
  - text:
      en: The guardian has 6 life, the rogue 3 and the engineer 2. The skeleton’s speed is 4. Whom will it attack? End the turn, and see.
      fr: Le gardien a 6 points de vie, la roublarde 3, l’ingénieuse 2. Le squelette a 4 en vitesse. Qui va-t-il attaquer ? Finissez le tour pour le savoir.
    show: [guardian, rogue, engineer]
    press: end
    dice: [[1], [5, 2, 4, 1], [6, 3, 2]]
  - text:
      en: The rogue. A melee monster weighs only those that it can reach, and the engineer was five steps away. It took the shortest way.
      fr: La roublarde. Un monstre de mêlée ne considère que ceux qu’il peut atteindre, et l’ingénieuse était à cinq pas. Il a pris le plus court chemin.
    show: rogue

  - board:
      heroes:
        - {profile: pupil_rogue, id: rogue, at: [7, 6]}
        - {profile: pupil_guardian, id: guardian, at: [7, 7]}
        - {profile: pupil_engineer, id: engineer, at: [12, 6]}
      dead: {profile: archer, at: [1, 5]}
    text:
      en: A ranged monster starts by weighing every hero on the board. This archer will draw Weak Spot, which seeks the lowest defence.
      fr: Un tireur commence par considérer tous les héros du plateau. Cet archer va tirer Point faible, qui vise la défense la plus basse.
    show: archer
  - text:
      en: The engineer has defence 1, the rogue 2 and the guardian 3. The archer’s speed is 3, and its range 5. End the turn, and see.
      fr: L’ingénieuse a 1 en défense, la roublarde 2, le gardien 3. L’archer a 3 en vitesse et 5 de portée. Finissez le tour, et regardez.
    show: [guardian, rogue, engineer]
    press: end
    dice: [[2], [6, 4, 3, 2], [5, 1, 2]]
  - text:
      en: It wanted the engineer, and went three steps towards her. With still no shot, it chose again among those it could hit, and shot the rogue.
      fr: "Il voulait l’ingénieuse et a fait trois pas vers elle. Faute de pouvoir la viser, il a choisi de nouveau parmi les cibles possibles : la roublarde."
    show: [archer, rogue]

  - board: {}
    text:
      en: Your turn. Each hero moves, and plays two cards. Attack dice hit on 4 or more, and defence dice block on 5. Lay the dead to rest.
      fr: À vous. Chaque héros se déplace et joue deux cartes. L’attaque touche sur 4 ou plus, la défense bloque sur 5. Rendez les morts au repos.
    panel: goals
