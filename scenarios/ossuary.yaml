# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: monster_cards
map: ../maps/ossuary.tmx
libraries: library/monster-cards.yaml

title: {en: The Ossuary, fr: L’Ossuaire}
summary:
  en: Silence the watchers one by one, then face the wyrm and the waves of dead that it wakes.
  fr: Réduisez les guetteurs au silence, puis affrontez la guivre et les vagues de morts qu’elle réveille.
briefing:
  en: >-
    A wyrm of bones nests at the north-east end of the ossuary. Take down its watchers from behind while you can: each one
    is a monster less to fight. Once the alarm rings, the dead pour through the gates in three waves. Choose your ground
    and spring an ambush, and each hero plays a third card in the first turn.
  fr: >-
    Une guivre d’ossements niche tout au nord-est de l’ossuaire. Neutralisez ses guetteurs par-derrière tant que vous le
    pouvez : autant de monstres en moins à combattre. Dès l’alarme, les morts franchissent les grilles en trois vagues.
    Choisissez votre terrain et lancez l’embuscade : chaque héros jouera une troisième carte au premier tour.
minutes: 25
par: 14
round_limit: 30
winner_at_limit: dead

items:
  silver_skull: {name: {en: Silver skull, fr: Crâne d’argent}, icon: candle-skull, treasure: true}
loot: [silver_skull, potion, potion]

difficulty:
  easy:
    profiles.guardian.life: 10
    profiles.rogue.life: 8
    profiles.engineer.life: 7
    profiles.skeleton.life: 3
    profiles.ghoul.life: 4
    profiles.bone_wyrm.life: 12
    profiles.bone_wyrm.attack: 5
  hard: {profiles.bone_wyrm.life: 18}

infiltration:
  intruders: heroes
  clock:
    - {at: 8, patrols: night_round}
    - {at: 16, alarm: true}

monster_deck:
  - {name: {en: Finish Off, fr: Achever}, icon: broken-skull, copies: 2, target: lowest_life}
  - {name: {en: Weak Spot, fr: Point faible}, icon: broken-shield, copies: 2, target: lowest_defence}
  - {name: {en: Lash Out, fr: Coup de rage}, icon: sword-slice, copies: 2, target: nearest, attack: 1, speed: -1}
  - {name: {en: Fell the Mighty, fr: Abattre le fort}, icon: guillotine, target: highest_life, attack: 2}
  - {name: {en: Hunt, fr: Traque}, icon: wolf-howl, target: farthest, speed: 2, range: 1}
  - {name: {en: Envy, fr: Convoitise}, icon: grab, target: [most_cards, nearest]}
  - {name: {en: Revenge, fr: Vengeance}, icon: angry-eyes, target: [last_to_hurt, nearest], attack: 1}
  - {name: {en: Frenzy, fr: Frénésie}, icon: burning-skull, target: [nearest, lowest_life], speed: 1, attack: 1}
  - {name: {en: Torpor, fr: Torpeur}, icon: sleepy, target: [nearest, highest_life], speed: -2, attack: -1, range: -1}

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    objectives:
      - {goal: defeat_all, text: {en: Destroy every monster, fr: Détruire tous les monstres}}
      - {goal: plunder, weight: optional, text: {en: Find the silver skull, fr: Trouver le crâne d’argent}}
    figures:
      - {profile: guardian, at: hero_1}
      - {profile: rogue, at: hero_2}
      - {profile: engineer, at: hero_3}
  dead:
    name: {en: The dead, fr: Les morts}
    seat: scripted
    figures:
      - {profile: ghoul, at: post_porch}
      - {profile: ghoul, patrol: patrol_basin}
      - {profile: barrow_guard, at: post_basin}
      - {profile: archer, at: post_gallery}
      - {profile: archer, at: post_well}
      - {profile: skeleton, patrol: patrol_late, id: night_round}
      - {profile: bone_wyrm, at: lair}
      - {profile: bats, at: gate_1, arrives: 2}
      - {profile: bats, at: gate_2, arrives: 2}
      - {profile: skeleton, at: gate_1, arrives: 3}
      - {profile: ghoul, at: gate_2, arrives: 3, from_difficulty: hard}
      - {profile: skeleton, at: gate_3, arrives: 5}
      - {profile: archer, at: gate_1, arrives: 5, from_difficulty: normal}
