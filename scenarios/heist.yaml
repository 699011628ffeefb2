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
    soon after you lift it. Get back to the stairs before the Warden comes down them,
    or fight your way past.
  fr: >-
    Le garde du cellier vous tourne le dos : approchez sans bruit et assommez-le. Un sceau protège la relique, et la
    cloche sonnera peu après le vol. Regagnez l’escalier avant que le connétable n’en descende,
    ou forcez le passage.
minutes: 5
par: 7
round_limit: 16
winner_at_limit: guards

items:
  relic: {name: {en: Relic, fr: Relique}, icon: holy-grail}

profiles:
  # He sees less far than the library's guard, whose zones would fill so small a chapel.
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
  # The alarm brings him down the stairs, between the heroes and their way out.
  warden:
    name: {en: Warden, fr: Connétable}
    role: {en: Champion of the abbey, fr: Champion de l’abbaye}
    icon: black-knight-helm
    colour: "#5c2a8c"
    life: 6
    initiative: 8
    move: 5
    weapon: {name: {en: Greatsword, fr: Espadon}, dice: [red, red, red, yellow, yellow, yellow], special: [hit, damage]}
    armour: {melee: [blue, blue], ranged: [black], special: shield}

infiltration:
  intruders: heroes
  fog: false
  random_starts: false
  clock:
    - {at: 6, alarm: true}

difficulty:
  easy:
    infiltration.clock.1.at: 8
    profiles.guard.life: 2
    profiles.zealot.life: 2
    profiles.warden.life: 4
    profiles.warden.weapon.special: hit
  hard: {infiltration.clock.1.at: 5, profiles.warden.life: 8}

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
