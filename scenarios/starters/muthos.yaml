# After each change, run `tocsin check` on this file: it lists every mistake, with its line.
format: 1
system: muthos
map: shrine.tmx
libraries: library/muthos.yaml  # The game's own heroes, troops and monsters.

title: {en: The Shrine, fr: Le Sanctuaire}  # A text is one string, or one for each language.
briefing:
  en: A bronze bull and the sown men guard the shrine. Defeat them all.
  fr: Un taureau d’airain et les Spartes gardent le sanctuaire. Battez-les tous.
round_limit: 10
winner_at_limit: guardians

sides:
  argonauts:
    name: {en: Argonauts, fr: Argonautes}
    objectives:
      - {goal: defeat_all}
    figures:
      # `at` is a spawn of the map, or a square as Tiled shows it: [column, row].
      - {profile: jason, at: west_1}
      - {profile: warriors, at: west_2, count: 4}  # A group, which moves and fights as one.
  guardians:
    name: {en: Guardians, fr: Gardiens}
    seat: scripted  # Played by the rules. Write `human` for two players at one screen.
    figures:
      - {profile: bronze_bull, at: east_1}
      - {profile: spartoi, at: east_3}
