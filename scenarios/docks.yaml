# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: nephilim
map: ../maps/docks.tmx
libraries: library/nephilim.yaml

title: {en: The Docks, fr: Les Docks}
summary:
  en: Four Nephilim and a secret society fight over a cargo at midnight. For two players, or against the bot.
  fr: Quatre Nephilim et une société secrète se disputent une cargaison à minuit. À deux, ou contre le robot.
briefing:
  en: >-
    A crate of orichalcum has just been landed, and by dawn it will be forged into blades. The Vigil comes from the west,
    few but hard to kill; the Black Anvil comes from the east, with numbers and guns. Be alone by the cargo, in the middle
    of the quay, at the end of three rounds, or leave no enemy standing.
  fr: >-
    Une caisse d’orichalque vient d’être débarquée ; à l’aube, on en aura forgé des lames. La Veille arrive de l’ouest,
    peu nombreuse mais dure à abattre ; l’Enclume noire arrive de l’est, avec le nombre et les fusils. Soyez seuls près de
    la cargaison, au milieu du quai, à la fin de trois tours, ou ne laissez aucun ennemi debout.
minutes: 30
round_limit: 15

sides:
  vigil:
    name: {en: The Vigil, fr: La Veille}
    muster: {points: 200, most_figures: 6, company: The Vigil, unique: [ember, gale, cairn, selene]}
    deploy: west_camp
    objectives: &objectives
      - goal: hold
        target: cargo
        rounds: 3
        text: {en: Hold the cargo for three rounds, fr: Tenir la cargaison pendant trois tours}
      - {goal: defeat_all, weight: decisive, text: {en: Or defeat every enemy, fr: Ou vaincre tous les ennemis}}
    figures:
      - {profile: ember, at: west_1}
      - {profile: cairn, at: west_2}
      - {profile: gale, at: west_3}
      - {profile: selene, at: west_4}
  anvil:
    name: {en: The Black Anvil, fr: L’Enclume noire}
    muster: {points: 200, most_figures: 8, company: The Black Anvil, unique: [commander, poisoner]}
    deploy: east_camp
    objectives: *objectives
    figures:
      - {profile: commander, at: east_1}
      - {profile: sergeant, at: east_2}
      - {profile: breacher, at: east_3}
      - {profile: rifleman, at: east_4}
      - {profile: poisoner, at: east_5}
      - {profile: novice, at: east_6}
