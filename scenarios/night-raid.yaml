# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: hell_dorado
map: ../maps/night-raid.tmx
libraries: library/hell-dorado.yaml

title: {en: The Night Raid, fr: Le Coup de main}
summary:
  en: Creep into the demons’ camp and win back your standard. A second player can hold the camp.
  fr: Glissez-vous dans le camp des démons et reprenez votre étendard. Un second joueur peut tenir le camp.
briefing:
  en: >-
    The Cinder Court has taken the company’s standard, and shows it off in the keep, at the north-east corner of its camp.
    Go in by the postern, or by the breach in the south wall. The standard is warded: unless you first pull the lever in
    the shrine, the alarm sounds three rounds after you lift it. Bring everyone back to the ravine.
  fr: >-
    La Cour des Cendres a pris l’étendard de la compagnie et l’exhibe dans le donjon, à l’angle nord-est de son camp.
    Entrez par la poterne, ou par la brèche du mur sud. Un sceau protège l’étendard : si vous n’abaissez pas d’abord le
    levier du sanctuaire, l’alarme sonnera trois tours après le vol. Ramenez tout le monde au ravin.
minutes: 25
par: 14
round_limit: 35
winner_at_limit: camp

items:
  standard: {name: {en: Standard, fr: Étendard}, icon: knight-banner}
  pay_chest: {name: {en: Company’s pay, fr: Solde de la compagnie}, treasure: true}
loot: pay_chest

infiltration:
  intruders: raiders
  posts: [post_1, post_2, post_3, post_4, post_5, post_6, post_7, patrol_1, patrol_2, patrol_3]
  clock:
    - {at: 6, lights: watch_fire}
    - {at: 12, patrols: night_round}
    - {at: 18, alarm: true}

sides:
  raiders:
    name: {en: Raiders, fr: Assaillants}
    objectives:
      - {goal: steal, target: standard, text: {en: Take the standard and escape, fr: Reprendre l’étendard et fuir}}
      - {goal: defeat_all, weight: decisive, text: {en: Or defeat the whole camp, fr: Ou vaincre tout le camp}}
      - {goal: plunder, weight: optional, text: {en: Find the company’s pay, fr: Retrouver la solde}}
    figures:
      - {profile: captain, at: raider_1}
      - {profile: scout, at: raider_2}
      - {profile: petardier, at: raider_3}
      - {profile: halberdier, at: raider_4}
  camp:
    name: {en: Camp, fr: Camp}
    seat: bot
    objectives:
      - {goal: defeat_all, text: {en: Let no raider escape, fr: Ne laisser fuir aucun assaillant}}
    figures:
      - {profile: debtor, at: post_2}
      - {profile: spark-imp, at: post_3}
      - {profile: mourner, at: post_6}
      - {profile: bailiff, at: post_7}
      - {profile: debtor, patrol: patrol_1}
      - {profile: slag-hound, patrol: patrol_4, id: night_round}
      - {profile: debtor, at: gate_1, arrives: 6}
