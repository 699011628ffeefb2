# After each change, run `tocsin check` on this file: it lists every mistake, with its line.
format: 1
system: hell_dorado
map: lava-road.tmx
libraries: library/hell-dorado.yaml  # The game's own companies.

title: {en: The Lava Road, fr: La Route de lave}  # A text is one string, or one for each language.
briefing:
  en: Be alone on the crossing at the end of two rounds, or leave no enemy standing.
  fr: Soyez seuls sur le passage à la fin de deux tours, ou ne laissez aucun ennemi debout.
round_limit: 10

sides:
  lantern:
    name: {en: Lantern Company, fr: Compagnie de la Lanterne}
    objectives: &objectives  # Named here, and used again below.
      - {goal: hold, target: crossing, rounds: 2}  # `crossing` is a zone of the map.
      - {goal: defeat_all, weight: decisive}  # Another way to win.
    figures:
      # `at` is a spawn of the map, or a square as Tiled shows it: [column, row].
      - {profile: captain, at: west_1}
      - {profile: halberdier, at: west_2}
      - {profile: arquebusier, at: west_3}
  court:
    name: {en: Cinder Court, fr: Cour des Cendres}
    seat: bot  # Write `human` for two players at one screen.
    objectives: *objectives
    figures:
      - {profile: margravine, at: east_1}
      - {profile: debtor, at: east_2}
      - {profile: spark-imp, at: east_3}
