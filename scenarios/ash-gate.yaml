# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: hell_dorado
map: ../maps/ash-gate.tmx
libraries: library/hell-dorado.yaml

title: {en: The Ash Gate, fr: La Porte des Cendres}
summary:
  en: Mercenaries and demons fight over the only road into Hell. For two players, or against the bot.
  fr: Mercenaires et démons se disputent la seule route des Enfers. À deux, ou contre le robot.
briefing:
  en: >-
    Whoever holds the Ash Gate takes a toll on every soul that passes. The Lantern Company comes from the west with
    armour and gunpowder; the Cinder Court, faster and fiercer, comes from the east. Be alone on the seal between the two
    arches at the end of three rounds, or leave no enemy standing.
  fr: >-
    Qui tient la Porte des Cendres prélève son dû sur chaque âme qui passe. La Compagnie de la Lanterne arrive de l’ouest,
    bardée de fer et de poudre ; la Cour des Cendres, plus vive et plus féroce, arrive de l’est. Soyez seuls sur le sceau,
    entre les deux arches, à la fin de trois tours, ou ne laissez aucun ennemi debout.
minutes: 30
round_limit: 15

sides:
  lantern:
    name: {en: Lantern Company, fr: Compagnie de la Lanterne}
    muster: {points: 200, most_figures: 8, company: The Lantern Company, unique: [captain, walking-furnace]}
    deploy: west_camp
    objectives: &objectives
      - goal: hold
        target: gate
        rounds: 3
        text: {en: Hold the gate for three rounds, fr: Tenir la porte pendant trois tours}
      - {goal: defeat_all, weight: decisive, text: {en: Or defeat every enemy, fr: Ou vaincre tous les ennemis}}
    figures:
      - {profile: walking-furnace, at: west_1}
      - {profile: captain, at: west_2}
      - {profile: halberdier, at: west_3}
      - {profile: scout, at: west_4}
      - {profile: arquebusier, at: west_5}
      - {profile: almoner, at: west_6}
      - {profile: petardier, at: west_7}
  court:
    name: {en: Cinder Court, fr: Cour des Cendres}
    muster: {points: 200, most_figures: 8, company: The Cinder Court, unique: [margravine, bailiff]}
    deploy: east_camp
    objectives: *objectives
    figures:
      - {profile: bailiff, at: east_1}
      - {profile: margravine, at: east_2}
      - {profile: debtor, at: east_3}
      - {profile: slag-hound, at: east_4}
      - {profile: mourner, at: east_5}
      - {profile: spark-imp, at: east_6}
      - {profile: pitch-toad, at: east_7}
