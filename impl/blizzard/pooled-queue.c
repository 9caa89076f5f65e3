// As linked-queue, but the nodes come from one block, and a node that is done with goes on a free
// list. What it gains on linked-queue is the allocator's cost; what it still loses to flat-array is
// the cost of the links.
//
// Cost: O(N^2) for each spell and for each wave, with two allocations in all.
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

static void push(struct node **free_list, struct queue *queue, uint8_t marble) {
  struct node *node = *free_list;
  *free_list = node->next;
  node->marble = marble;
  append(queue, node, node, 1);
}

static uint8_t pop(struct node **free_list, struct queue *queue) {
  struct node *node = queue->head;
  const uint8_t marble = node->marble;
  queue->head = node->next;
  node->next = *free_list;
  *free_list = node;
  return marble;
}

static int64_t explode_wave(struct node **free_list, struct queue *queue) {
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
        score += pop(free_list, queue);
    }
  }
  *queue = survivors;
  return score;
}

static void regroup(struct node **free_list, struct queue *queue, size_t capacity) {
  struct queue pairs = {0};
  while (queue->head && pairs.length < capacity) {
    const uint8_t marble = pop(free_list, queue);
    uint8_t run = 1;
    for (; queue->head && queue->head->marble == marble; run++)
      pop(free_list, queue);
    push(free_list, &pairs, run);
    push(free_list, &pairs, marble);
  }
  while (queue->head)
    pop(free_list, queue);
  *queue = pairs;
}

static int64_t solve(const struct blizzard *game) {
  const size_t side = game->side, capacity = line_capacity(side);
  uint8_t *grid = memcpy(heap_alloc(side, side), game->cells, side * side);
  // While it regroups, there are two queues.
  struct node *block = heap_alloc(2 * capacity, sizeof *block), *free_list = block;
  for (size_t i = 0; i < 2 * capacity; i++)
    block[i].next = &block[i + 1];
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
        push(&free_list, &queue, marble);
    }

    int64_t gained;
    while ((gained = explode_wave(&free_list, &queue)) > 0)
      score += gained;
    regroup(&free_list, &queue, capacity);

    memset(grid, 0, side * side);
    walk = spiral_start(side);
    while (queue.head)
      grid[spiral_next(&walk)] = pop(&free_list, &queue);
  }
  heap_free(block);
  heap_free(grid);
  return score;
}

STRATEGY(solve, .builds_on = "linked-queue",
         .idea = "Keeps the linked queue, but takes its nodes from one block and a free list.");
