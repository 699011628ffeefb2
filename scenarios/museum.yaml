format: 1
system: nephilim
map: ../maps/museum.tmx
libraries: library/nephilim.yaml

title: {en: The Museum, fr: Le Musée}
summary:
  en: Break into the museum by night, and carry off the stasis in which a friend lies imprisoned.
  fr: Entrez de nuit dans le musée, et emportez la stase où l’un des vôtres est prisonnier.
briefing:
  en: >-
    One of your own has slept for six centuries in an amphora, and the Curator knows it. It stands in the vault, in the
    north-east corner, behind a lock whose keycard a guard carries. Unless you first throw the switch in the security
    room, the alarm rings three rounds after you lift it. Bring everyone back to the loading bay, and beware of the
    Curator’s blade: orichalcum eats away a Nephilim’s Ka.
  fr: >-
    L’un des vôtres dort depuis six siècles dans une amphore, et le Conservateur le sait. Elle est dans la chambre forte,
    au nord-est, derrière une serrure dont un vigile porte le badge. Si vous ne coupez pas d’abord l’alarme au poste de
    sécurité, elle sonnera trois tours après le vol. Ramenez tout le monde au quai de livraison, et méfiez-vous de la lame
    du Conservateur : l’orichalque ronge le Ka des Nephilim.
minutes: 25
par: 14
round_limit: 36
winner_at_limit: guards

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
      - {profile: armed_guard, at: gate_1, arrives: 2}
      - {profile: armed_guard, at: gate_2, arrives: 4}
      - {profile: rifleman, at: gate_1, arrives: 6}
