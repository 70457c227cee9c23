# A monster with its own moves, and others for the second half of her life.
#   tiltyard dragon examples/baba-yaga.yaml
rules: tactics
dragon:
  name: Баба-яга
  hp: 2000
  defence: 120
  moves:
    - { name: Метла, chance: 50%, damage: 220 }
    - { name: Прячется в ступе, chance: 25%, guard: 200 }
    - { name: Колдует, chance: 25%, guard: -120, then: Проклятие }
    - { name: Проклятие, damage: 400, fire: true }
  phases:
    - below: 50%
      moves:
        - { name: Костяная нога, chance: 70%, damage: 280 }
        - { name: Переводит дух, chance: 30%, guard: -120 }
