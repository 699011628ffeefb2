# After each change, run `tocsin check` on this file: it lists every mistake, with its line.
format: 1
system: nephilim
map: wharf.tmx
libraries: library/nephilim.yaml  # The game's own Nephilim and their enemies.

title: {en: The Wharf, fr: Le Quai}  # A text is one string, or one for each language.
briefing:
  en: The Black Anvil is waiting for a boat. Stop its sergeant before it comes.
  fr: L’Enclume noire attend un bateau. Arrêtez son sergent avant qu’il n’accoste.
round_limit: 10
winner_at_limit: anvil

sides:
  vigil:
    name: {en: The Vigil, fr: La Veille}
    objectives:
      - {goal: defeat, target: sergeant}  # A figure's id is that of its profile, unless it has an `id`.
    figures:
      # `at` is a spawn of the map, or a square as Tiled shows it: [column, row].
      - {profile: ember, at: west_1}
      - {profile: gale, at: west_2}
  anvil:
    name: {en: The Black Anvil, fr: L’Enclume noire}
    seat: bot  # Write `human` for two players at one screen.
    figures:
      - {profile: sergeant, at: east_3}
      - {profile: novice, at: east_1}
      - {profile: rifleman, at: east_2, arrives: 2}  # In the second round.
