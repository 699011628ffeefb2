# yaml-language-server: $schema=schemas/scenario.json
format: 1
system: muthos
map: ../maps/colchis.tmx
libraries: library/muthos.yaml

title: {en: The Golden Fleece, fr: La Toison d’or}
summary:
  en: The Argonauts meet the Dragon and the host of Colchis. For two players, or against the bot.
  fr: Les Argonautes affrontent le Dragon et l’armée de Colchide. À deux, ou contre le robot.
briefing:
  en: >-
    King Aeetes promised Jason the Fleece, and has thought better of it. The Argonauts come up from the shore in the
    west; the king’s spears, his bronze bull and the Dragon wait in the east. Be alone in the sanctuary at the end of
    three rounds, or leave no enemy standing. A group that is driven off the table is lost.
  fr: >-
    Le roi Éétès avait promis la Toison à Jason, mais il s’est ravisé. Les Argonautes montent du rivage, à l’ouest ;
    les lances du roi, son taureau d’airain et le Dragon les attendent à l’est. Soyez seuls dans le sanctuaire à la fin
    de trois tours, ou ne laissez aucun ennemi debout. Un groupe repoussé hors de la table est perdu.
minutes: 30
round_limit: 12

sides:
  argonauts:
    name: {en: Argonauts, fr: Argonautes}
    muster: {points: 200, most_figures: 6, company: The Argonauts, unique: [heracles, jason, boreads]}
    deploy: west_camp
    objectives: &objectives
      - goal: hold
        target: fleece
        rounds: 3
        text: {en: Hold the sanctuary for three rounds, fr: Tenir le sanctuaire pendant trois tours}
      - {goal: defeat_all, weight: decisive, text: {en: Or defeat every enemy, fr: Ou vaincre tous les ennemis}}
    figures:
      - {profile: heracles, at: west_1}
      - {profile: warriors, at: west_2}
      - {profile: jason, at: west_3}
      - {profile: boreads, at: west_4}
      - {profile: cretan_archers, at: west_5}
  colchis:
    name: {en: Host of Colchis, fr: Armée de Colchide}
    muster: {points: 200, most_figures: 6, company: The Host of Colchis, unique: [dragon]}
    deploy: east_camp
    objectives: *objectives
    figures:
      - {profile: dragon, at: east_1}
      - {profile: spartoi, at: east_2}
      - {profile: bronze_bull, at: east_3}
      - {profile: colchian_guards, at: east_4}
      - {profile: colchian_archers, at: east_5}
