# yaml-language-server: $schema=schemas/scenario.json
# The reliquary in five minutes, on one screen and with no fog, for a booth.
format: 1
system: malhya
map: ../maps/heist.tmx
libraries: library/malhya.yaml

title: {en: The Heist, fr: Le Casse}
summary:
  en: Two thieves, four guards, one relic. Strike from behind, take it and run.
  fr: Deux voleurs, quatre gardes, une relique. Frappez dans le dos, prenez-la et filez.
briefing:
  en: >-
    The guard in the storeroom has his back to you: creep up and take him down. The relic is warded, so the bell rings
    soon after you lift it. Run for the stairs, or stand and fight.
  fr: >-
    Le garde du cellier vous tourne le dos : approchez sans bruit et assommez-le. Un sceau protège la relique, et la
    cloche sonnera peu après le vol. Courez à l’escalier, ou faites face.
minutes: 5
par: 7
round_limit: 16
winner_at_limit: guards

items:
  relic: {name: {en: Relic, fr: Relique}, icon: holy-grail}

# They see less far than the library's guards, whose zones would fill so small a chapel.
profiles:
  guard:
    name: {en: Guard, fr: Garde}
    role: {en: Man-at-arms, fr: Homme d’armes}
    icon: barbute
    stealth: {sight: 2, pace: 3}
    life: 3
    initiative: 5
    move: 5
    weapon: {name: {en: Halberd, fr: Hallebarde}, dice: [red, red, yellow], special: hit}
    armour: {melee: [blue], ranged: [black], special: shield}
  warden:
    name: {en: Warden, fr: Connétable}
    role: {en: Champion of the abbey, fr: Champion de l’abbaye}
    icon: black-knight-helm
    colour: "#5c2a8c"
    stealth: {sight: 3, elite: true}
    life: 6
    initiative: 2
    move: 5
    weapon: {name: {en: Greatsword, fr: Espadon}, dice: [red, red, red, yellow, yellow, yellow], special: hit}
    armour: {melee: [blue, blue], ranged: [black], special: shield}

infiltration:
  intruders: heroes
  fog: false
  random_starts: false
  clock:
    - {at: 8, alarm: true}

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    objectives:
      - {goal: steal, target: relic, text: {en: Steal the relic and escape, fr: Voler la relique et fuir}}
      - {goal: defeat_all, weight: decisive, text: {en: Or defeat every guard, fr: Ou vaincre tous les gardes}}
    figures:
      - {profile: ysoline, at: hero_1}
      - {profile: aldric, at: hero_2}
  guards:
    name: {en: Guards, fr: Gardes}
    seat: scripted
    figures:
      - {profile: zealot, at: post_store}
      - {profile: guard, patrol: patrol_nave}
      - {profile: crossbowman, at: post_altar}
      - {profile: warden, at: gate_stairs, arrives: 1}
