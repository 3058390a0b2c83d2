// For passes that want only the depth.
void main() {
}
