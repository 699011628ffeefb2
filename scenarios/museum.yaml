# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: nephilim
map: ../maps/museum.tmx
libraries: library/nephilim.yaml

title: {en: The Museum, fr: Le Musée}
summary:
  en: A gale blows through the museum’s broken skylights. Slip in, and free a friend’s stasis.
  fr: La tempête a brisé les verrières du musée. Entrez, et emportez la stase d’un des vôtres.
briefing:
  en: >-
    One of your own has slept for six centuries in an amphora, and the Curator knows it. It stands in the vault, in the
    north-east corner: a dog guards the front, and a guard carries the keycard to every lock. Unless you first throw the
    switch in the security room, the alarm rings three rounds after you lift it, and gunmen come to bar the loading bay,
    your only way out. Beware of the Curator’s blade: orichalcum eats away a Nephilim’s Ka.
  fr: >-
    L’un des vôtres dort depuis six siècles dans une amphore, et le Conservateur le sait. Elle est dans la chambre forte,
    au nord-est : un chien garde l’entrée, un vigile porte le badge de toutes les serrures. Si vous ne coupez pas d’abord
    l’alarme au poste de sécurité, elle sonnera trois tours après le vol, et des tireurs barreront le quai de livraison,
    votre seule issue. Méfiez-vous de la lame du Conservateur : l’orichalque ronge le Ka des Nephilim.
minutes: 25
par: 14
round_limit: 36
winner_at_limit: guards
options: {initiative: variable, wind: 2}

items:
  stasis: {name: {en: Stasis, fr: Stase}, icon: amphora}
  keycard: {name: {en: Keycard, fr: Badge}, icon: key}
  codex: {name: {en: Alchemist’s codex, fr: Codex d’alchimiste}, icon: book-cover, treasure: true}
  seal: {name: {en: Templar seal, fr: Sceau templier}, icon: diamond-ring, treasure: true}
loot: [codex, seal]

infiltration:
  intruders: heroes
  clock:
    - {at: 14, lights: floodlight}
    - {at: 30, alarm: true}

difficulty:
  easy: {options.poor_visibility: 2}
  hard: {profiles.armed_guard.threat: 9, profiles.watchman.stealth.sight: 7}

sides:
  heroes:
    name: {en: The Vigil, fr: La Veille}
    objectives:
      - {goal: steal, target: stasis, text: {en: Steal the stasis and escape, fr: Voler la stase et fuir}}
      - {goal: defeat_all, weight: decisive, text: {en: Or defeat every guard, fr: Ou vaincre tous les gardes}}
      - {goal: plunder, weight: optional, text: {en: Find the treasures, fr: Trouver les trésors}}
    figures:
      - {profile: gale, at: hero_1}
      - {profile: ember, at: hero_2}
      - {profile: selene, at: hero_3}
  guards:
    name: {en: The Night Watch, fr: La Ronde de nuit}
    seat: scripted
    figures:
      - {profile: watchman, at: post_1}
      - {profile: watchman, at: post_2}
      - {profile: armed_guard, at: post_3}
      - {profile: curator, at: post_4}
      - {profile: watchman, patrol: patrol_1}
      - {profile: armed_guard, patrol: patrol_2, carries: keycard}
      - {profile: guard_dog, patrol: patrol_3}
      - {profile: rifleman, at: gate_1, arrives: 1}
      - {profile: armed_guard, at: gate_1, arrives: 1, from_difficulty: normal}
      - {profile: breacher, at: gate_1, arrives: 1, from_difficulty: hard}
      # These bar the loading bay, which a Nephilim could otherwise reach from the vault in one sprint.
      - {profile: breacher, at: hero_1, arrives: 2}
      - {profile: rifleman, at: hero_2, arrives: 2, from_difficulty: normal}
      - {profile: armed_guard, at: hero_4, arrives: 2}
      - {profile: commander, at: hero_3, arrives: 2, from_difficulty: hard}
      - {profile: breacher, at: hero_1, arrives: 3}
      - {profile: armed_guard, at: hero_2, arrives: 3, from_difficulty: normal}
      - {profile: rifleman, at: hero_4, arrives: 3, from_difficulty: hard}
