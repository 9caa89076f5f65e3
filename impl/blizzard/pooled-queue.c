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

struct pool {
  struct node *unused; // the rest of the block
  struct node *free_list;
};

static struct node *take_node(struct pool *pool) {
  struct node *node = pool->free_list;
  if (!node)
    return pool->unused++;
  pool->free_list = node->next;
  return node;
}

static void return_node(struct pool *pool, struct node *node) {
  node->next = pool->free_list;
  pool->free_list = node;
}

// Appends a chain of `length` nodes that are linked already.
static void append(struct queue *queue, struct node *first, struct node *last, size_t length) {
  *(queue->tail ? &queue->tail->next : &queue->head) = first;
  last->next = NULL;
  queue->tail = last;
  queue->length += length;
}

static void push(struct pool *pool, struct queue *queue, uint8_t marble) {
  struct node *node = take_node(pool);
  node->marble = marble;
  append(queue, node, node, 1);
}

static uint8_t pop(struct pool *pool, struct queue *queue) {
  struct node *node = queue->head;
  const uint8_t marble = node->marble;
  queue->head = node->next;
  return_node(pool, node);
  return marble;
}

static int64_t explode_wave(struct pool *pool, struct queue *queue) {
  struct queue survivors = {0};
  int64_t score = 0;
  while (queue->head) {
    struct node *first = queue->head, *last = first;
    size_t run = 1;
    for (; last->next && last->next->marble == first->marble; run++)
      last = last->next;
    if (run < 4) {
      queue->head = last->next;
      append(&survivors, first, last, run);
    } else {
      while (run-- > 0)
        score += pop(pool, queue);
    }
  }
  *queue = survivors;
  return score;
}

static void regroup(struct pool *pool, struct queue *queue, size_t capacity) {
  struct queue pairs = {0};
  while (queue->head && pairs.length < capacity) {
    const uint8_t marble = pop(pool, queue);
    uint8_t run = 1;
    for (; queue->head && queue->head->marble == marble; run++)
      pop(pool, queue);
    push(pool, &pairs, run);
    push(pool, &pairs, marble);
  }
  while (queue->head)
    pop(pool, queue);
  *queue = pairs;
}

static int64_t solve(const struct blizzard *game) {
  const size_t side = game->side, capacity = line_capacity(side);
  uint8_t *grid = memcpy(heap_alloc(side, side), game->cells, side * side);
  // While it regroups, there are two queues.
  struct node *block = heap_alloc(2 * capacity, sizeof *block);
  struct pool pool = {.unused = block};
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
        push(&pool, &queue, marble);
    }

    for (int64_t gained; (gained = explode_wave(&pool, &queue)) > 0;)
      score += gained;
    regroup(&pool, &queue, capacity);

    memset(grid, 0, side * side);
    for (walk = spiral_start(side); queue.head;)
      grid[spiral_next(&walk)] = pop(&pool, &queue);
  }
  heap_free(block);
  heap_free(grid);
  return score;
}

STRATEGY(solve, .builds_on = "linked-queue",
         .idea = "Keeps the linked queue, but takes its nodes from one block and a free list.");
