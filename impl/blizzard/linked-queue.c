// The board stays a grid. Each spell walks the spiral to collect the marbles in a linked queue,
// builds a new queue for each wave and for regrouping, and walks again to write them back.
// A wave moves the surviving nodes to its new queue, so it allocates nothing.
//
// Cost: O(N^2) for each spell and for each wave, with two allocations a marble in every spell.
#include "impl/blizzard/board.h"
#include "impl/strategy.h"

#include <string.h>

struct node {
  struct node *next;
  uint8_t marble;
};

struct queue {
  struct node *head, *tail;
  size_t length;
};

// Appends a chain of `length` nodes that are linked already.
static void append(struct queue *queue, struct node *first, struct node *last, size_t length) {
  struct node **link = queue->tail ? &queue->tail->next : &queue->head;
  *link = first;
  last->next = NULL;
  queue->tail = last;
  queue->length += length;
}

static void push(struct queue *queue, uint8_t marble) {
  struct node *node = heap_alloc(1, sizeof *node);
  node->marble = marble;
  append(queue, node, node, 1);
}

static uint8_t pop(struct queue *queue) {
  struct node *node = queue->head;
  const uint8_t marble = node->marble;
  queue->head = node->next;
  heap_free(node);
  return marble;
}

static int64_t explode_wave(struct queue *queue) {
  struct queue survivors = {0};
  int64_t score = 0;
  while (queue->head) {
    struct node *first = queue->head;
    struct node *last = first;
    size_t run = 1;
    for (; last->next && last->next->marble == first->marble; run++)
      last = last->next;
    if (run < 4) {
      queue->head = last->next;
      append(&survivors, first, last, run);
    } else {
      while (run-- > 0)
        score += pop(queue);
    }
  }
  *queue = survivors;
  return score;
}

static void regroup(struct queue *queue, size_t capacity) {
  struct queue pairs = {0};
  while (queue->head && pairs.length < capacity) {
    const uint8_t marble = pop(queue);
    uint8_t run = 1;
    for (; queue->head && queue->head->marble == marble; run++)
      pop(queue);
    push(&pairs, run);
    push(&pairs, marble);
  }
  while (queue->head)
    pop(queue);
  *queue = pairs;
}

static int64_t solve(const struct blizzard *game) {
  const size_t side = game->side, capacity = line_capacity(side);
  uint8_t *grid = memcpy(heap_alloc(side, side), game->cells, side * side);
  int64_t score = 0;

  for (size_t turn = 0; turn < game->spell_count; turn++) {
    const struct spell spell = game->spells[turn];
    for (size_t distance = 1; distance <= spell.distance; distance++)
      grid[struck_cell(side, spell.direction, distance)] = 0;

    struct queue queue = {0};
    struct spiral walk = spiral_start(side);
    for (size_t i = 0; i < capacity; i++) {
      const uint8_t marble = grid[spiral_next(&walk)];
      if (marble)
        push(&queue, marble);
    }

    int64_t gained;
    while ((gained = explode_wave(&queue)) > 0)
      score += gained;
    regroup(&queue, capacity);

    memset(grid, 0, side * side);
    walk = spiral_start(side);
    while (queue.head)
      grid[spiral_next(&walk)] = pop(&queue);
  }
  heap_free(grid);
  return score;
}

STRATEGY(solve, .idea = "Collects the marbles from the grid in a linked queue, a heap node each.");
