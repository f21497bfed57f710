/* Statements with copies of their values, kept in a buffer until they have been committed. */
#ifndef SERVER_STORE_QUEUE_H
#define SERVER_STORE_QUEUE_H

#include "common/base/buffer.h"
#include "server/store/query.h"
#include "server/store/statements.h"

void queue_add(struct buffer *queue, enum statement statement, const struct value values[]);
/* The queue must not be empty. */
bool queue_holds_one(const struct buffer *queue);
MUST_CHECK bool queue_run(const struct buffer *queue, const struct query queries[SQL_COUNT]);

#endif
