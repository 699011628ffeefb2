# After each change, run `tocsin check` on this file: it lists every mistake, with its line.
format: 1
system: malhya
map: cellar.tmx
libraries: library/malhya.yaml  # The game's own heroes and guards.

title: {en: The Cellar, fr: La Cave}  # A text is one string, or one for each language.
briefing:
  en: Slip past the guards, take the relic from the shrine, and leave by the stairs.
  fr: Évitez les gardes, prenez la relique dans la chapelle et repartez par l’escalier.
round_limit: 20
winner_at_limit: guards

items:
  relic: {name: {en: Relic, fr: Relique}, icon: holy-grail}  # The map's objective of this name holds it.
loot: [potion]  # Dealt among the map's chests.

# Without this block, the game starts in combat.
infiltration:
  intruders: heroes
  clock:
    - {at: 12, alarm: true}

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    objectives:
      - {goal: steal, target: relic}
      - {goal: defeat_all, weight: decisive}  # Another way to win.
    figures:
      # `at` is a spawn of the map, or a square as Tiled shows it: [column, row].
      - {profile: ysoline, at: hero_1}
      - {profile: aldric, at: hero_2}
  guards:
    name: {en: Guards, fr: Gardes}
    seat: scripted  # Played by the rules.
    figures:
      - {profile: guard, patrol: round}
      - {profile: crossbowman, at: foe_2}
      - {profile: zealot, at: foe_1, arrives: 2}  # In the second round of combat.
