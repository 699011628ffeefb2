# yaml-language-server: $schema=../schemas/scenario.json
# The text prints an enemy's card and a hero's six rows, but no dice: the rolls are ours.
format: 1
system: malhya
map: gatehouse.tmx
libraries: library/malhya.yaml

title: Malhya
summary:
  en: Hits against shields, three ways to attack, three to defend, and one pool of points for it all.
  fr: Touches contre boucliers, trois attaques, trois défenses, et une seule réserve de points.
briefing: {en: Clear the gatehouse of its guards., fr: Chassez les gardes du corps de garde.}
minutes: 6
winner_at_limit: guards

sides:
  heroes:
    name: {en: Heroes, fr: Héros}
    figures:
      - {profile: maelle, at: [5, 3]}
      - {profile: aldric, at: [5, 4]}
  guards:
    name: {en: Guards, fr: Gardes}
    seat: scripted
    figures:
      - {profile: guard, at: [12, 2]}
      - {profile: guard, at: [12, 4]}
      - {profile: crossbowman, at: [14, 3]}

lesson:
  - board:
      heroes: {profile: maelle, at: [7, 3]}
      guards: [{profile: guard, at: [8, 2]}, {profile: guard, at: [8, 4]}, {profile: guard, at: [14, 4], arrives: 9}]
    text:
      en: A guard has initiative 5, 2 life and a move of 5. He attacks with a red and a yellow die, and defends with a blue one.
      fr: Un garde a 5 en initiative, 2 points de vie et 5 cases de mouvement. Il attaque avec un dé rouge et un jaune, et se défend avec un bleu.
    show: guard_1
    panel: card
  - text:
      en: Maëlle’s initiative is only 4. One action point lifts it to 5 for this round, and the players settle ties. Pay it.
      fr: L’initiative de Maëlle n’est que de 4. Un point d’action la porte à 5 pour ce tour, et les joueurs tranchent les égalités. Payez-le.
    panel: track
    press: "Hasten:maelle"
  - text:
      en: Her sword has three rows. The Cut is open to anyone. It costs 3 points, and adds 1 damage. Use it.
      fr: "Son épée a trois lignes. La Taille est à la portée de tous : elle coûte 3 points et ajoute 1 dégât. Utilisez-la."
    tool: attack_1
    click: guard_1
    dice: [[1, 4], [1]]
  - text:
      en: Two hits beat one shield. A blow that lands deals all its damage, here 1 from the dice and 1 from the row.
      fr: "Deux touches battent un bouclier. Un coup qui porte inflige tous ses dégâts : ici, 1 pour les dés et 1 pour la ligne."
    panel: dice
  - text:
      en: The Feint needs dexterity 4, and also costs 3. Each special face takes away one of the defender’s dice. Try it.
      fr: La Feinte demande 4 en dextérité et coûte aussi 3 points. Chaque face spéciale retire un dé au défenseur. Essayez-la.
    tool: attack_2
    click: guard_2
    dice: [[3, 5], [3]]
  - text:
      en: His two shields would have stopped her single hit. The special face took that die away, and he falls.
      fr: Ses deux boucliers auraient arrêté l’unique touche. La face spéciale a retiré ce dé, et le garde tombe.
    panel: dice

  - board:
      heroes: {profile: maelle, at: [7, 3]}
      guards: [{profile: guard, at: [8, 2]}, {profile: guard, at: [8, 3]}, {profile: guard, at: [8, 4]}]
    text:
      en: Now three guards strike first. Her buckler also has three rows. Guard is free, and rolls just her two blue dice.
      fr: Cette fois, trois gardes frappent d’abord. Sa bocle a aussi trois lignes. La Garde, gratuite, lance seulement ses deux dés bleus.
    press: "Defend:0"
    dice: [[1, 1], [1, 5]]
  - text:
      en: Three hits! That many stun her, as the guard’s card says. Against the next, pay 1 to Parry. Each special face is then a shield.
      fr: "Trois touches ! La carte du garde le dit : Maëlle est étourdie. Contre le suivant, payez 1 point de Parade : chaque face spéciale vaut un bouclier."
    press: "Defend:1"
    dice: [[1, 4], [1, 4]]
  - text:
      en: Two shields for two hits, and a tie misses. Now pay 1 to Foresee. Each of her special faces cancels one of his.
      fr: "Deux boucliers pour deux touches : une égalité rate. Payez maintenant 1 point d’Anticipation : chacune de ses faces spéciales en annule une du garde."
    press: "Defend:2"
    dice: [[5, 3], [1, 4]]
  - text:
      en: His special face would have been a second hit. She has 5 points left. The Flurry needs knowledge 6, costs 4, and adds two dice.
      fr: Cette face spéciale aurait fait une seconde touche. Il reste 5 points à Maëlle. L’Assaut demande 6 en savoir, coûte 4 points et ajoute deux dés.
    tool: attack_3
    click: guard_2
    dice: [[1, 2, 4, 3], [4]]
  - text:
      en: Five hits against one shield. Initiative, steps, attacks and defences all come from the same points, so always keep a few.
      fr: "Cinq touches contre un bouclier. Initiative, pas, attaques et défenses puisent dans les mêmes points : gardez-en toujours un peu."
    panel: card

  - board: {}
    text:
      en: Aldric has joined her, and the dice are now free. Clear the gatehouse.
      fr: Aldric l’a rejointe, et les dés sont désormais libres. Videz le corps de garde.
    panel: goals
