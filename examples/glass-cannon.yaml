# A hero who hits hard and cannot take much in return.
#   tiltyard dragon examples/glass-cannon.yaml
hero:
  name: Добрыня
  hp: 450
  weapon: 600
  accuracy: 60%
  potions: 2
  heal: 200
dragon:
  name: Горыныч
  sleep: 40%
