# yaml-language-server: $schema=../schemas/duel.json
# Nephilim: a powerful attack against an initiate who has already defended once in this round.
system: nephilim
attacker:
  name: Azrak
  icon: fire-silhouette
  kind: nephilim
  skill: 4
  ka: {fire: 6, water: 3, air: 2, earth: 4, moon: 1}
  weapon: {model: sword}
defender:
  name: {en: The Curator, fr: Le Conservateur}
  icon: templar-eye
  kind: initiate
  threat: 6
  ka: {sun: 3}
  armour: leather
  weapon: {model: sword}
situation: {manoeuvre: powerful, defence: parry, earlier_defences: 1}
