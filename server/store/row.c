#include "server/store/database.h"

int64_t row_number(struct row *row)
{
    return sqlite3_column_int64(row->statement, row->next++);
}

const char *row_optional_text(struct row *row)
{
    return (const char *)sqlite3_column_text(row->statement, row->next++);
}

const char *row_text(struct row *row)
{
    const char *text = row_optional_text(row);

    return text ? text : "";
}
