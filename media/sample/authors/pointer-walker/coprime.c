#include <stdio.h>
#include <stdlib.h>

/* euclid, by remainders */
static int
get_gcd(int u, int v)
{
	int tmp;

	while (v) {
		tmp = u % v;
		u = v;
		v = tmp;
	}
	return abs(u);
}

int
main(void)
{
	int *buf, *p, *q, len, d, nr_found, max_val;

	if (scanf("%d", &len) != 1)
		return 1;
	buf = malloc(len * sizeof(*buf));
	nr_found = max_val = 0;
	p = buf;
	while (p < buf + len) {
		scanf("%d", p);
		q = buf;
		while (q < p) {
			d = get_gcd(*p, *q);
			if (d == 1)
				nr_found++;
			if (d > max_val)
				max_val = d;
			q++;
		}
		p++;
	}
	printf("%d %d\n", nr_found, max_val);
	free(buf);
	return 0;
}
