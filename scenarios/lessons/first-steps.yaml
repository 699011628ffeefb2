# yaml-language-server: $schema=../schemas/scenario.json
format: 1
system: malhya
map: gatehouse.tmx
libraries: library/malhya.yaml

title: {en: First Steps, fr: Premiers pas}
summary:
  en: Start here. Slip past one guard, ambush another, and roll your first dice.
  fr: Commencez ici. Déjouez un garde, surprenez-en un autre et lancez vos premiers dés.
briefing:
  en: A sentry and his captain hold the gatehouse. Defeat them both.
  fr: Une sentinelle et son capitaine tiennent le corps de garde. Battez-les tous les deux.
minutes: 5
winner_at_limit: guards

profiles:
  sentry:
    name: {en: Sentry, fr: Sentinelle}
    icon: barbute
    stealth: {sight: 3}
    life: 2
    initiative: 5
    move: 5
    weapon: {name: {en: Cudgel, fr: Gourdin}, dice: [red, yellow]}
  captain:
    name: {en: Captain, fr: Capitaine}
    icon: visored-helm
    stealth: {sight: 3, elite: true}
    life: 6
    initiative: 3
    move: 4
    weapon: {name: {en: Sword, fr: Épée}, dice: [red, yellow]}
    armour: {melee: [blue]}

infiltration: {intruders: heroes, fog: false}

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    figures: {profile: maelle, at: [1, 4], facing: east}
  guards:
    name: {en: Guards, fr: Gardes}
    seat: scripted
    figures:
      - {profile: sentry, at: [8, 1], facing: south}
      - {profile: captain, at: [13, 2], facing: east}

lesson:
  - text:
      en: This is Maëlle. She has 6 action points a round, and a step costs one. Walk her up to the door.
      fr: Voici Maëlle. Elle a 6 points d’action par tour, et un pas en coûte un. Menez-la jusqu’à la porte.
    show: maelle
    click: [3, 3]
  - text:
      en: A door costs one point too, and opens in silence. Open it.
      fr: Une porte coûte aussi un point, et s’ouvre sans bruit. Ouvrez-la.
    click: door
  - text:
      en: A sentry! Step into his red cone, and he sounds the alarm. In the yellow fringe, he only comes to look.
      fr: Une sentinelle ! Dans son cône rouge, elle donne l’alarme. Dans la frange jaune, elle vient seulement voir.
    show: sentry
  - text:
      en: Nobody sees you in the shadows, even inside a cone. Slip in.
      fr: Dans l’ombre, personne ne vous voit, même au milieu d’un cône. Glissez-vous-y.
    click: [5, 4]
  - text:
      en: Your points are spent. End the turn. The guards move, and then you get your points back.
      fr: "Vos points sont dépensés. Finissez le tour : les gardes bougent, puis vos points reviennent."
    panel: card
    press: end
  - text:
      en: Guards go to look at any noise that they hear. Throw a pebble to lure this one.
      fr: Un garde va voir d’où vient tout bruit qu’il entend. Lancez un caillou pour attirer celui-ci.
    tool: pebble
    click: [8, 5]
  - text:
      en: He has heard it. Stay hidden, end the turn, and let him come.
      fr: La sentinelle a entendu. Restez à couvert, finissez le tour et laissez-la venir.
    show: sentry
    press: end
  - text:
      en: Creep up to him, without leaving the shadows.
      fr: Approchez-vous d’elle sans quitter l’ombre.
    click: [7, 5]
  - text:
      en: From hiding or from behind, a takedown never fails. Knock him out.
      fr: Depuis une cachette ou par-derrière, on assomme à coup sûr. Allez-y.
    tool: takedown
    click: sentry
  - text:
      en: Running is twice as fast, but dice say how far the noise carries. Run to the archway.
      fr: Courir va deux fois plus vite, mais les dés disent jusqu’où porte le bruit. Courez vers l’arche.
    tool: run
    click: [9, 3]
    dice: [[5, 4]]
  - text:
      en: The captain heard you, and he is too tough to knock out. Ring the alarm yourself, and you will strike first.
      fr: "Le capitaine vous a entendue, et il est trop coriace pour être assommé. Sonnez l’alarme vous-même : vous frapperez la première."
    show: captain
    press: ambush
  - text:
      en: The alarm turns sneaking into a fight. The track above shows who acts next. Close in on the captain.
      fr: "L’alarme sonne : place au combat. La piste du haut montre l’ordre de jeu. Marchez sur le capitaine."
    panel: track
    click: [12, 2]
  - text:
      en: Point at an attack, and your exact odds show on the right, before you commit. Look at them, then use the Cut!
      fr: "Désignez une attaque : vos chances exactes s’affichent à droite, avant tout engagement. Regardez-les, puis portez une Taille !"
    tool: attack_1
    click: captain
    dice: [[1, 2], [1]]
  - text:
      en: Three hits beat his one shield, so the blow lands. It deals 2 damage from the dice, and 1 from the Cut.
      fr: "Trois touches contre un seul bouclier : le coup porte. Il fait 2 dégâts grâce aux dés, et 1 grâce à la Taille."
    panel: dice
  - text:
      en: Now he strikes back. Points that you keep pay for a better defence. End the turn.
      fr: À lui de riposter. Les points que vous gardez paient une meilleure défense. Finissez le tour.
    press: end
    dice: [[1, 6], [1, 3]]
  - text:
      en: Blocked! You know all that you need. Finish the fight by yourself.
      fr: Paré ! Vous savez tout ce qu’il faut. À vous de finir le combat.
    show: captain
