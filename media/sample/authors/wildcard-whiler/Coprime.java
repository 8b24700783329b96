import java.io.*;
import java.util.*;

public class Coprime
{
	static int get_div(int _x, int _y)
	{
		while(_y != 0) { int _t = _x%_y; _x = _y; _y = _t; }
		return _x < 0 ? -_x : _x;
	}
	public static void main(String args[]) throws IOException
	{
		StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		st.nextToken();
		int arr_len = (int)st.nval, out_cnt = 0, out_max = 0, _i = 0;
		int arr[] = new int[arr_len];
		while(_i < arr_len)
		{
			st.nextToken();
			arr[_i] = (int)st.nval;
			int _k = 0;
			while(_k < _i)
			{
				int _x = get_div(arr[_k], arr[_i]);
				if(_x == 1) ++out_cnt;
				if(_x > out_max) out_max = _x;
				++_k;
			}
			++_i;
		}
		System.out.printf(Locale.ROOT, "%d %d%n", out_cnt, out_max);
	}
}
