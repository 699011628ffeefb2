format: 1
system: brawl
map: crossroads.tmx
libraries: library/brawl.yaml
round_limit: 10

sides:
  blue:
    objectives: [{goal: defeat_all}]
    figures: [{profile: sailor, at: hero_1}]
  red:
    objectives: [{goal: defeat_all}]
    figures: [{profile: skeleton, at: foe_1}]
