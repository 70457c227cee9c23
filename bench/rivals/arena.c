// The battle of bench/ten.yaml as a plain C loop, with the lab's generator (sfc32) and no branch in picking the pair.
// Usage: arena RUNS. Prints the seconds taken, the share of battles won by paladins and the mean number of blows.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FIGHTERS = 10, PALADINS = 5 };

typedef struct {
  double life, attack, exposure;
  int paladin;
} Fighter;

static uint32_t a = 0x9e3779b9, b = 0x243f6a88, c = 0xb7e15162, counter = 1;

static uint32_t below(uint32_t count) {
  uint32_t word = a + b + counter++;
  a = b ^ (b >> 9);
  b = c + (c << 3);
  c = ((c << 21) | (c >> 11)) + word;
  return ((uint64_t)word * count) >> 32;
}

static double now(void) {
  struct timespec time;
  timespec_get(&time, TIME_UTC);
  return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  const Fighter paladin = {200, 20, 0.8, 1}, warrior = {100, 40, 0.9, 0};
  long long runs = argc > 1 ? atoll(argv[1]) : 1000000, wins = 0, blows = 0;
  double start = now();
  for (long long run = 0; run < runs; run++) {
    Fighter living[FIGHTERS];
    for (int index = 0; index < FIGHTERS; index++) living[index] = index < PALADINS ? paladin : warrior;
    for (uint32_t standing = FIGHTERS; standing > 1; blows++) {
      uint32_t attacker = below(standing), defender = below(standing - 1);
      defender += defender >= attacker;
      living[defender].life -= living[attacker].attack * living[defender].exposure;
      if (living[defender].life <= 0) living[defender] = living[--standing];
    }
    wins += living[0].paladin;
  }
  printf("%f %f %f\n", now() - start, (double)wins / runs, (double)blows / runs);
  return 0;
}
