# After each change, run `tocsin check` on this file: it lists every mistake, with its line.
format: 1
system: monster_cards
map: cellar.tmx
libraries: library/monster-cards.yaml  # The game's own heroes, their decks, and the monsters.

title: {en: The Haunted Cellar, fr: La Cave hantée}  # A text is one string, or one for each language.
briefing:
  en: The dead have risen in the abbey’s cellar. Read their next move, and lay them all to rest.
  fr: Les morts se sont levés dans la cave de l’abbaye. Lisez leur prochain coup, et rendez-les tous au repos.
round_limit: 12
winner_at_limit: dead

items:
  relic: {name: {en: Relic, fr: Relique}, icon: holy-grail}  # The map's objective of this name holds it.
loot: [potion]  # Dealt among the map's chests.

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    objectives:
      - {goal: defeat_all}
    figures:
      # `at` is a spawn of the map, or a square as Tiled shows it: [column, row].
      - {profile: guardian, at: hero_1}
      - {profile: rogue, at: hero_2}
      - {profile: engineer, at: hero_3}
  dead:
    name: {en: The dead, fr: Les morts}
    seat: scripted  # Played by their cards.
    figures:
      - {profile: skeleton, at: foe_3}
      - {profile: archer, at: foe_2}
      - {profile: ghoul, at: foe_4, arrives: 2}  # In the second round.
