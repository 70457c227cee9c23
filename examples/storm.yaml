# A short crossing in rough water, with the strongest in the dry bow.
#   tiltyard lifeboat examples/storm.yaml
rules: voyage
crew:
  Боцман: 8
  Мадам Вонг: 6
  Кок: 5
  Штурман: 4
  Юнга: 3
shore: 10
provisions: 3
waves: 85%
