# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: monster_cards
map: ../maps/crypt.tmx
libraries: library/monster-cards.yaml

title: {en: The Crypt, fr: La Crypte}
summary:
  en: Three heroes, three decks of cards, and a dead king who will not lie down. For one to three players.
  fr: Trois héros, trois paquets de cartes et un roi mort qui refuse le repos. De un à trois joueurs.
briefing:
  en: >-
    The Hollow King has risen, and his court with him. Each hero moves and plays two cards; then each monster draws a card,
    which tells it whom to hunt. Push the dead into the water, and do not bunch up in front of the king: his fire fills a
    cone. There is a potion in the vestry.
  fr: >-
    Le Roi creux s’est relevé, et sa cour avec lui. Chaque héros se déplace et joue deux cartes ; puis chaque monstre tire
    une carte, qui lui désigne sa proie. Poussez les morts à l’eau, et ne vous groupez pas devant le roi : son feu emplit
    un cône. Une potion vous attend dans la sacristie.
minutes: 10
par: 5
round_limit: 15
winner_at_limit: dead
loot: potion

difficulty:
  easy:
    profiles.guardian.life: 10
    profiles.rogue.life: 8
    profiles.engineer.life: 7
    profiles.skeleton.life: 3
    profiles.ghoul.life: 4
    profiles.hollow_king.life: 12
    profiles.hollow_king.attack: 5
  hard: {profiles.hollow_king.life: 17}

monster_deck:
  - {name: {en: Finish Off, fr: Achever}, icon: broken-skull, copies: 2, target: lowest_life}
  - {name: {en: Weak Spot, fr: Point faible}, icon: broken-shield, copies: 2, target: lowest_defence}
  - {name: {en: Lash Out, fr: Coup de rage}, icon: sword-slice, copies: 2, target: nearest, attack: 1, speed: -1}
  - {name: {en: Fell the Mighty, fr: Abattre le fort}, icon: guillotine, target: highest_life, attack: 2}
  - {name: {en: Hunt, fr: Traque}, icon: wolf-howl, target: farthest, speed: 2, range: 1}
  - {name: {en: Envy, fr: Convoitise}, icon: grab, target: [most_cards, nearest]}
  - {name: {en: Revenge, fr: Vengeance}, icon: angry-eyes, target: [last_to_hurt, nearest], attack: 1}

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    objectives:
      - {goal: defeat_all, text: {en: Destroy every monster, fr: Détruire tous les monstres}}
    figures:
      - {profile: guardian, at: hero_1}
      - {profile: rogue, at: hero_2}
      - {profile: engineer, at: hero_3}
  dead:
    name: {en: The dead, fr: Les morts}
    seat: scripted
    figures:
      - {profile: skeleton, at: tomb_1}
      - {profile: skeleton, at: tomb_2}
      - {profile: ghoul, at: tomb_3}
      - {profile: archer, at: tomb_4}
      - {profile: barrow_guard, at: tomb_5, from_difficulty: normal}
      - {profile: bats, at: tomb_7, from_difficulty: hard}
      - {profile: hollow_king, at: throne}
