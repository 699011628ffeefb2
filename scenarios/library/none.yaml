# Plain figures for a game of your own. They use the counters and the characteristics of `starters/none.yaml`.
format: 1

profiles:
  knight:
    name: {en: Knight, fr: Chevalier}
    icon: visored-helm
    initiative: 3
    counters: {life: 6}
    stats: {move: 4, attack: 3}
  ranger:
    name: {en: Ranger, fr: Rôdeuse}
    icon: archer
    initiative: 5
    counters: {life: 4}
    stats: {move: 6, attack: 2}
  skeleton:
    name: {en: Skeleton, fr: Squelette}
    icon: skeleton
    initiative: 2
    counters: {life: 2}
    stats: {move: 4, attack: 2}
  ogre:
    name: Ogre
    icon: ogre
    size: 2
    initiative: 1
    counters: {life: 10}
    stats: {move: 3, attack: 5}
