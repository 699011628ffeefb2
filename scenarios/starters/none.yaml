# After each change, run `tocsin check` on this file: it lists every mistake, with its line.
format: 1
# With no rule system, you play by hand on the free table, with what this file puts in the box.
system: none
map: cellar.tmx
libraries: library/none.yaml  # A few plain figures.

title: {en: My Game, fr: Mon jeu}  # A text is one string, or one for each language.
briefing:  # Your rules. The table's menu shows them.
  en: On your turn, move, then roll as many attack dice as your Attack. Each sword takes a life from an enemy beside you.
  fr: À votre tour, déplacez-vous, puis lancez autant de dés que votre Attaque. Chaque épée ôte une vie à un ennemi voisin.
turn_order: initiative  # Or `sides`.

counters:
  life: {name: {en: Life, fr: Vie}, icon: hearts, vital: yes}  # At 0, the figure falls.
stats:
  move: {name: {en: Move, fr: Mouvement}, icon: walking-boot}
  attack: {name: {en: Attack, fr: Attaque}, icon: broadsword}

dice:
  attack:
    name: {en: Attack, fr: Attaque}
    colour: "#b81f26"
    faces:  # A face may also be a number, or have an `image`: a PNG file beside this one.
      - &sword {name: {en: Sword, fr: Épée}, icon: broadsword}
      - *sword
      - {<<: *sword, times: 2}
      - {name: {en: Event, fr: Événement}, icon: power-lightning}
      - blank
      - blank

decks:
  events:
    name: {en: Events, fr: Événements}
    cards:
      - {name: {en: Rally, fr: Sursaut}, text: {en: Regain 1 life., fr: Regagnez 1 vie.}, icon: hearts, copies: 3}
      - {name: {en: Haste, fr: Hâte}, text: {en: Move again., fr: Déplacez-vous encore.}, icon: wingfoot, copies: 3}

tokens:
  fire: {name: {en: Fire, fr: Feu}, icon: flame, colour: "#c8501e"}

templates:
  breath: {name: {en: Breath, fr: Souffle}, shape: cone, size: 4}

profiles:
  mage:
    name: Mage
    icon: wizard-face
    initiative: 4
    counters: {life: 3}
    stats: {move: 4, attack: 1}
    notes:
      - name: {en: Fire breath, fr: Souffle de feu}
        text: {en: Attack all under the cone., fr: Attaquez tout ce que couvre le cône.}
        dice: [attack, attack]

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    figures:
      # `at` is a spawn of the map, or a square as Tiled shows it: [column, row].
      - {profile: knight, at: hero_1}
      - {profile: mage, at: hero_2}
  monsters:
    name: {en: Monsters, fr: Monstres}
    figures:
      - {profile: skeleton, at: foe_1}
      - {profile: skeleton, at: foe_2}
