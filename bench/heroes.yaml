# One hero of each class, on the numbers of ten.yaml and likewise with no things.
pack: heroes
fighters:
  - { name: Hero 1, class: bogatyr, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Hero 2, class: koschei, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Hero 3, class: yaga, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Hero 4, class: ghoul, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Hero 5, class: leshy, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Hero 6, class: nightingale, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Hero 7, class: frog, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Hero 8, class: bear, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Hero 9, class: kolobok, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Hero 10, class: ivan, hp: 100, attack: 20, protection: 10%, things: [] }
