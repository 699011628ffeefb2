format: 1
system: brawl
map: crossroads.tmx
libraries: library/brawl.yaml
title: {en: Fisticuffs, fr: Pugilat}
round_limit: 10

sides:
  sailors:
    name: {en: Sailors, fr: Marins}
    objectives: [{goal: defeat_all}]
    figures: [{profile: sailor, at: hero_1}, {profile: sailor, at: hero_2}]
  dead:
    name: {en: The dead, fr: Les morts}
    seat: scripted
    figures: [{profile: skeleton, at: foe_1}, {profile: skeleton, at: foe_2}]
