// webpack finds the worker, the kernel, the weights and the book by itself.
import 'flipline/elements';
