# The three classes on the same base numbers, and one thing to wear.
#   tiltyard arena examples/classes.yaml
fighters:
  - { name: Илья, class: paladin, hp: 100, attack: 20, protection: 10%, things: [] }
  - { name: Алёша, class: warrior, hp: 100, attack: 20, protection: 10%, things: [Кольцо] }
  - { name: Лель, class: elf, hp: 100, attack: 20, protection: 10%, things: [] }
things:
  - { name: Кольцо, protection: 5%, attack: 3, life: 10 }
