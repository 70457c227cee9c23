# Two classes of your own, in two teams. In a class, hp, attack and protection multiply.
#   tiltyard arena examples/night-and-day.yaml
#   tiltyard simulate arena examples/night-and-day.yaml
classes:
  Упырь: { hp: 0.9, attack: 1.2, drain: 60%, look: ghoul }
  Берсерк: { rage: 150%, look: warrior }
fighters:
  - { name: Влад, class: Упырь, team: Ночь, hp: 100, attack: 15, protection: 10%, things: [Колючий пояс] }
  - { name: Марена, class: Упырь, team: Ночь, hp: 100, attack: 15, protection: 10%, things: [], poison: 2 }
  - { name: Ульф, class: Берсерк, team: День, hp: 100, attack: 15, protection: 10%, things: [], crit: 5% }
  - { name: Сольвейг, class: Берсерк, team: День, hp: 100, attack: 15, protection: 10%, things: [], mend: 4 }
things:
  - { name: Колючий пояс, protection: 2%, thorns: 15%, about: Обнимать не советуем. }
