# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: malhya
map: ../maps/reliquary.tmx
libraries: library/malhya.yaml

title: {en: The Reliquary, fr: Le Reliquaire}
summary:
  en: Slip into the abbey by night, take the relic and get out before the bell rings.
  fr: Entrez de nuit dans l’abbaye, prenez la relique et ressortez avant que la cloche ne sonne.
briefing:
  en: >-
    The abbot has seized the relic of your village, and keeps it in his sanctum, at the east end of the abbey.
    Go through the nave, or round by the library. The relic is warded: unless you first pull the lever in the crypt,
    the bell rings three rounds after you lift it. Bring everyone back to the cistern stairs.
  fr: >-
    L’abbé a saisi la relique de votre village et la garde dans son sanctuaire, tout à l’est de l’abbaye.
    Passez par la nef, ou faites le tour par la bibliothèque. Un sceau protège la relique : si vous n’abaissez pas d’abord
    le levier de la crypte, la cloche sonnera trois tours après le vol. Ramenez tout le monde à l’escalier de la citerne.
minutes: 20
par: 12
round_limit: 36
winner_at_limit: guards

items:
  relic: {name: {en: Relic, fr: Relique}, icon: holy-grail}
  iron_key: {name: {en: Iron key, fr: Clé de fer}, icon: key}
  psalter: {name: {en: Gilded psalter, fr: Psautier doré}, icon: book-cover, treasure: true}
  signet: {name: {en: Abbot’s ring, fr: Anneau de l’abbé}, icon: diamond-ring, treasure: true}
loot: [psalter, signet, potion, potion]

infiltration:
  intruders: heroes
  clock:
    - {at: 12, lights: nave_brazier}
    - {at: 23, patrols: night_round}
    - {at: 30, alarm: true}

difficulty:
  easy: {profiles.warden.life: 4}
  hard: {infiltration.clock.1.at: 8, infiltration.clock.2.at: 16}

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    objectives:
      - {goal: steal, target: relic, text: {en: Steal the relic and escape, fr: Voler la relique et fuir}}
      - {goal: defeat_all, weight: decisive, text: {en: Or defeat every guard, fr: Ou vaincre tous les gardes}}
      - {goal: plunder, weight: optional, text: {en: Find the treasures, fr: Trouver les trésors}}
    figures:
      - {profile: ysoline, at: hero_1, carries: potion}
      - {profile: maelle, at: hero_2, carries: potion}
      - {profile: aldric, at: hero_3, carries: potion}
  guards:
    name: {en: Guards, fr: Gardes}
    seat: scripted
    figures:
      - {profile: guard, at: post_entry}
      - {profile: guard, patrol: patrol_nave}
      - {profile: guard, patrol: patrol_aisle}
      - {profile: guard, patrol: patrol_north, carries: iron_key}
      - {profile: crossbowman, at: post_library}
      - {profile: zealot, at: post_crypt}
      - {profile: warden, at: post_sanctum}
      - {profile: guard, patrol: patrol_late, id: night_round}
      - {profile: guard, at: gate_3, arrives: 1}
      - {profile: zealot, at: gate_3, arrives: 2, from_difficulty: normal}
      - {profile: zealot, at: gate_1, arrives: 3, from_difficulty: hard}
      - {profile: crossbowman, at: gate_2, arrives: 5, from_difficulty: normal}
      - {profile: zealot, at: gate_2, arrives: 8, from_difficulty: normal}
      - {profile: zealot, at: gate_1, arrives: 8, from_difficulty: normal}
      - {profile: crossbowman, at: gate_1, arrives: 9, from_difficulty: normal}
      - {profile: zealot, at: gate_3, arrives: 9, from_difficulty: normal}
