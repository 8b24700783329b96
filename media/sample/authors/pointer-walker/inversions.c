#include <stdio.h>
#include <stdlib.h>

/* how many after p are below it */
static int
nr_below(const int *p, const int *end)
{
	const int *q;
	int nr;

	nr = 0;
	q = p;
	while (++q < end)
		if (*q < *p)
			nr++;
	return nr;
}

int
main(void)
{
	int *buf, *p, len, nr, nr_found, max_val;

	if (scanf("%d", &len) != 1)
		return 1;
	buf = malloc(len * sizeof(*buf));
	p = buf;
	while (p < buf + len)
		scanf("%d", p++);
	nr_found = max_val = 0;
	p = buf;
	while (p < buf + len) {
		nr = nr_below(p, buf + len);
		nr_found += nr;
		if (nr > max_val)
			max_val = nr;
		p++;
	}
	printf("%d %d\n", nr_found, max_val);
	free(buf);
	return 0;
}
