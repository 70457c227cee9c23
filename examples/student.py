# A student's solution. Tiltyard takes its two dicts and never runs it.
#   tiltyard odds dragon examples/student.py
import random

hero = {
    "name": "Василиса",
    "health": 800,  # здоровье
    "defense": 100,
    "strength": 120,
    "weapon": 300,
    "shield": 150,
}
dragon = {"name": "Тугарин", "health": 1_800, "defense": 120, "strength": 150, "weapon": 0}


def hit(attacker, target):
    target["health"] -= max(0, attacker["strength"] + attacker["weapon"] - target["defense"])


while True:
    if input("Атаковать? ") == "да" and random.random() < 0.75:
        hit(hero, dragon)
    if dragon["health"] <= 0:
        print("Победа!")
        break
    if random.random() < 0.5:
        hit(dragon, hero)
    if hero["health"] <= 0:
        print("Поражение.")
        break
