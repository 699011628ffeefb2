# yaml-language-server: $schema=../schemas/library.json
# Heroes, monsters and warriors for Muthos. A scenario takes them in with `libraries: library/muthos.yaml`.
# A profile with a `count` is a group, and its `points` are those of the whole group.
# One of each of a company's five profiles comes to 200 points.
format: 1

profiles:
  # The Argonauts: two heroes who are hard to hurt, and well-armed crews.
  heracles:
    name: {en: Heracles, fr: Héraclès}
    role: {en: Fears no crowd, fr: Ne craint pas le nombre}
    icon: lion
    company: &argonauts {en: The Argonauts, fr: Les Argonautes}
    points: 30
    attack: 2
    bravery: 3
    resistance: 3
    traits: [invulnerable, might]

  jason:
    name: Jason
    role: {en: Captain of the Argo, fr: Capitaine de l’Argo}
    icon: laurel-crown
    company: *argonauts
    points: 40
    attack: 3
    bravery: 2
    resistance: 3
    armour: heavy

  warriors:
    name: {en: Greek warriors, fr: Guerriers grecs}
    each: {en: Warrior, fr: Guerrier}
    role: {en: Shield to shield, fr: Bouclier contre bouclier}
    icon: spartan-helmet
    company: *argonauts
    points: 60
    count: 5
    attack: 1
    bravery: 4
    resistance: 2
    armour: medium

  boreads:
    name: {en: Boreads, fr: Boréades}
    each: {en: Boread, fr: Boréade}
    role: {en: Sons of the north wind, fr: Fils du vent du nord}
    icon: wingfoot
    company: *argonauts
    points: 35
    count: 2
    attack: 2
    bravery: 4
    resistance: 2
    armour: medium
    move: 12

  cretan_archers:
    name: {en: Cretan archers, fr: Archers crétois}
    each: {en: Cretan, fr: Crétois}
    role: {en: Strike from afar, fr: Frappent de loin}
    icon: bowman
    company: *argonauts
    points: 35
    count: 3
    attack: 1
    bravery: 5
    resistance: 1
    range: 12

  # The host of Colchis: slow monsters in bronze and scales, behind a screen of spears.
  dragon:
    name: {en: Dragon of Colchis, fr: Dragon de Colchide}
    role: {en: Never sleeps, fr: Ne dort jamais}
    icon: dragon-head
    company: &colchis {en: The Host of Colchis, fr: L’Armée de Colchide}
    points: 55
    size: 2
    attack: 4
    bravery: 3
    resistance: 4
    armour: heavy
    move: 4

  bronze_bull:
    name: {en: Bronze bull, fr: Taureau d’airain}
    role: {en: Breathes fire, fr: Souffle le feu}
    icon: bull
    company: *colchis
    points: 35
    size: 2
    attack: 2
    bravery: 3
    resistance: 3
    armour: medium
    traits: [might]
    range: 2

  spartoi:
    name: {en: Spartoi, fr: Spartes}
    each: {en: Sown man, fr: Sparte}
    role: {en: Sprung from a dragon’s teeth, fr: Nés des dents d’un dragon}
    icon: skeleton
    company: *colchis
    points: 30
    count: 5
    attack: 1
    bravery: 2
    resistance: 1
    armour: light

  colchian_guards:
    name: {en: Guards of Aeetes, fr: Gardes d’Éétès}
    each: {en: Guard, fr: Garde}
    role: {en: The king’s own spears, fr: Les lances du roi}
    icon: pikeman
    company: *colchis
    points: 45
    count: 4
    attack: 1
    bravery: 4
    resistance: 2
    armour: medium

  colchian_archers:
    name: {en: Colchian archers, fr: Archers de Colchide}
    each: Archer
    role: {en: Strike from afar, fr: Frappent de loin}
    icon: archer
    company: *colchis
    points: 35
    count: 3
    attack: 1
    bravery: 5
    resistance: 1
    range: 12

  # At Lerna. They belong to no company.
  hylas:
    name: Hylas
    role: {en: Companion of Heracles, fr: Compagnon d’Héraclès}
    icon: amphora
    points: 20
    attack: 2
    bravery: 4
    resistance: 2
    armour: medium

  hydra:
    name: {en: Lernaean Hydra, fr: Hydre de Lerne}
    role: {en: Bites on every side, fr: Mord de tous côtés}
    icon: hydra
    points: 90
    size: 3
    attack: 6
    bravery: 2
    resistance: 6
    armour: medium
    traits: [invulnerable, might]
    move: 2
