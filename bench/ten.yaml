# Five paladins and five warriors, alike in all but class.
fighters:
  - { name: Paladin 1, class: paladin, hp: 100, attack: 20, protection: 10% }
  - { name: Paladin 2, class: paladin, hp: 100, attack: 20, protection: 10% }
  - { name: Paladin 3, class: paladin, hp: 100, attack: 20, protection: 10% }
  - { name: Paladin 4, class: paladin, hp: 100, attack: 20, protection: 10% }
  - { name: Paladin 5, class: paladin, hp: 100, attack: 20, protection: 10% }
  - { name: Warrior 1, class: warrior, hp: 100, attack: 20, protection: 10% }
  - { name: Warrior 2, class: warrior, hp: 100, attack: 20, protection: 10% }
  - { name: Warrior 3, class: warrior, hp: 100, attack: 20, protection: 10% }
  - { name: Warrior 4, class: warrior, hp: 100, attack: 20, protection: 10% }
  - { name: Warrior 5, class: warrior, hp: 100, attack: 20, protection: 10% }
