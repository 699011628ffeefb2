format: 1
profiles:
  sailor: {name: {en: Sailor, fr: Marin}, icon: punch, life: 4, attack: 4, move: 5}
  skeleton: {name: {en: Skeleton, fr: Squelette}, icon: skeleton, life: 3, attack: 2}
