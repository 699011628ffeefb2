# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: muthos
map: ../maps/lerna.tmx
libraries: library/muthos.yaml

title: {en: The Hydra of Lerna, fr: L’Hydre de Lerne}
summary:
  en: Lead Heracles and his companions into the marsh, and surround the Hydra. For one player.
  fr: Menez Héraclès et ses compagnons dans le marais, et encerclez l’Hydre. Pour un joueur.
briefing:
  en: >-
    The Hydra has poisoned the springs of Lerna, and no hero can face all its heads alone. It shares its six dice among
    those who fight it, so close in together: every warrior in the ring draws a bite away from Heracles.
  fr: >-
    L’Hydre a empoisonné les sources de Lerne, et nul héros ne peut affronter seul toutes ses têtes. Elle répartit ses
    six dés entre ses adversaires : attaquez ensemble, car chaque guerrier qui l’encercle détourne une morsure d’Héraclès.
minutes: 10
round_limit: 4
winner_at_limit: marsh

difficulty:
  easy: {profiles.hydra.resistance: 5, profiles.hydra.armour: light}
  hard: {profiles.hydra.resistance: 8, profiles.hydra.armour: heavy}

sides:
  heroes:
    name: {en: Heracles and his companions, fr: Héraclès et ses compagnons}
    objectives:
      - {goal: defeat, target: hydra, text: {en: Slay the Hydra in four rounds, fr: Terrasser l’Hydre en quatre tours}}
    figures:
      - {profile: heracles, at: hero_1}
      - {profile: hylas, at: hero_2}
      - {profile: warriors, at: hero_3}
      - {profile: warriors, at: hero_4}
  marsh:
    name: {en: The marsh, fr: Le marais}
    seat: scripted
    figures:
      - {profile: hydra, at: hydra}
