# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: malhya
map: ../maps/crossroads.tmx
libraries: library/malhya.yaml

title: {en: The Crossroads, fr: Le Carrefour}
summary:
  en: "No sneaking: the watch has found you, and the dice roll at once."
  fr: "Pas de détour : le guet vous a trouvés, et les dés roulent tout de suite."
briefing:
  en: >-
    The watch has caught up with you where two galleries cross. Every step and every blow costs action points,
    and those that you keep pay for a better defence. Defeat them all.
  fr: >-
    Le guet vous a rattrapés au croisement de deux galeries. Chaque pas et chaque coup coûte des points d’action,
    et ceux que vous gardez paient une meilleure défense. Battez-les tous.
minutes: 8
par: 4
round_limit: 10
winner_at_limit: watch
loot: [potion, potion]

difficulty:
  easy: {profiles.warden.life: 4, profiles.eloi.carries: [potion, potion]}
  hard: {profiles.warden.life: 7, profiles.guard.life: 3}

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    figures:
      - {profile: maelle, at: hero_1}
      - {profile: aldric, at: hero_2}
      - {profile: ysoline, at: hero_3}
      - {profile: eloi, at: hero_4}
  watch:
    name: {en: Watch, fr: Guet}
    seat: scripted
    figures:
      - {profile: guard, at: [8, 6], facing: west}
      - {profile: guard, at: [9, 7], facing: west}
      - {profile: crossbowman, at: foe_3}
      - {profile: warden, at: foe_2}
      - {profile: zealot, at: foe_7}
      - {profile: zealot, at: foe_8, from_difficulty: normal}
      - {profile: crossbowman, at: foe_4}
      - {profile: guard, at: gate_2, arrives: 2}
      - {profile: zealot, at: gate_1, arrives: 2, from_difficulty: hard}
